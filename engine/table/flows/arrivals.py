"""A phone comes to the table: as a newcomer, or back from an earlier evening."""

from engine.rules.refusals import Refusal
from engine.table.flows import covers, evenings, requests
from engine.table.match import running
from engine.table.seats import phones, presence, seating
from engine.table.state import commands as c
from engine.table.state import dates
from engine.table.state.names import checked_name, look_alike
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import Line

# Any other command from a seat shows that its evening is carrying on. These may come from a page by itself.
_NO_ANSWER = (
    c.Look,
    c.PageOpened,
    c.Cover,
    c.Draft,
    c.Join,
    c.ChooseEvening,
    c.RefuseRequest,
    c.AllowRequest,
)


def hear(table: Table, command: c.FromPhone) -> None:
    """Before each command from a phone."""
    if not isinstance(command, c.Act):
        presence.hear_from(table, command.key)
    if table.is_resting and command.key in table.party.phones and not isinstance(command, _NO_ANSWER):
        is_only_a_language = isinstance(command, c.ChangeSeat) and command.is_only_a_language
        if not is_only_a_language:
            evenings.carry_on(table)


def page_opened(table: Table, command: c.PageOpened) -> None:
    dates.note_clock(table, command.key, command.local_time)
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
            evenings.carry_on(table)
            seating.seat_guest(table, name, command.key, phone.language)
        elif not any(look_alike(held, name) for held in seated):
            raise Refusal("table.refuse.already_seated", name=seated)
        return False
    if table.is_resting:
        evenings.start_new(table)
    key = phones.key_for_newcomer(table, command.key, command.new_key)
    seating.seat_guest(table, name, key, command.language)
    return key == command.new_key


def check_presence(table: Table, _: c.CheckPresence) -> None:
    presence.forget_the_silent(table)
    if table.is_resting or not presence.is_deserted(table):
        return
    evenings.rest(table)
    if table.is_running and not table.match.unattended:
        running.halt_for_replay(table, "idleness")
        narration.explain_pause(table, Line("table.say.deserted"))
