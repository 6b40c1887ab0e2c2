"""A phone comes to the table: as a newcomer, or back from an earlier evening."""

from engine.rules.refusals import Refusal
from engine.table.flows import covers, evenings, requests
from engine.table.match import running
from engine.table.queries import past_evenings
from engine.table.seats import phones, presence, seating
from engine.table.state import commands as c
from engine.table.state.names import checked_name, look_alike
from engine.table.state.parts import Request
from engine.table.state.records import Evening
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import Line

# Only a host gives these, so whoever does is carrying the evening on.
_HOSTING = (c.ChooseItem, c.Setup, c.ChangeDeck, c.KeepDeck, c.AskWifi)


def hear(table: Table, command: c.FromPhone) -> None:
    """Before each command from a phone."""
    if not isinstance(command, c.Act):
        presence.hear_from(table, command.key)
    if isinstance(command, _HOSTING):
        earlier = past_evenings.set_aside_for(table, command.key)
        if earlier and evenings.outnumbers(table, earlier):
            evenings.carry_on(table, earlier)
        evenings.confirm(table)


def page_opened(table: Table, command: c.PageOpened) -> None:
    if command.plain_key:
        phones.change_key(table, command.plain_key, command.key)
        requests.change_key(table, command.plain_key, command.key)
        presence.hear_from(table, command.key)
    if command.fresh and command.key in table.party.phones:
        covers.cover(table, c.Cover(command.key))


def join(table: Table, command: c.Join) -> bool:
    """Returns whether the phone is now known by the new key."""
    name = checked_name(command.name)
    if phone := table.party.phones.get(command.key):
        seated = tuple(table.party.seats[seat].name for seat in phone.seats)
        if command.another:
            evenings.confirm(table)
            seating.seat_guest(table, name, command.key, phone.language)
        elif not any(look_alike(held, name) for held in seated):
            raise Refusal("table.refuse.already_seated", name=seated)
        return False
    if table.is_undecided:
        evenings.set_aside(table)
    # A phone of an earlier evening keeps its key, in case that evening is carried on.
    key = command.key if past_evenings.set_aside_for(table, command.key) else command.new_key
    seating.seat_guest(table, name, key, command.language)
    return key == command.new_key


def choose_evening(table: Table, command: c.ChooseEvening) -> None:
    """Answers "Carry on, or a new evening?". If the evening has been decided meanwhile, it does nothing."""
    if table.is_undecided and command.key in table.party.phones:
        if command.carry_on:
            evenings.confirm(table)
            return
        evenings.set_aside(table)
    earlier = past_evenings.set_aside_for(table, command.key)
    if earlier is None:
        table.require_phone(command.key)
    elif not command.carry_on:
        _move_on(table, earlier, command.key)
    elif evenings.outnumbers(table, earlier):
        evenings.carry_on(table, earlier)
    else:
        requests.ask(table, Request("carry_on", key=command.key), command.key)


def _move_on(table: Table, earlier: Evening, key: str) -> None:
    """The guest takes their name to the new evening. Only the old host can give the old one up for good."""
    phone = earlier.party.phones[key]
    for old in (earlier.party.seats[seat] for seat in phone.seats):
        seat = seating.seat_guest(table, old.name, key, phone.language)
        table.change_seat(seat.id, say_as=old.say_as, person=old.person)
    in_mid_game = earlier.party.match and not earlier.party.match.state.ending
    if earlier.party.host in phone.seats and not in_mid_game:
        evenings.drop(table, earlier)


def check_presence(table: Table, _: c.CheckPresence) -> None:
    presence.forget_the_silent(table)
    if not (presence.is_deserted(table) and table.party.phones):
        return
    if table.is_running and not table.match.unattended:
        running.halt_for_replay(table, "idleness")
        narration.say(table, Line("table.say.deserted"))
    evenings.doubt(table)
