"""What phones and menus say about which evening is on the table."""

from engine.rules.refusals import Invalid, Refusal
from engine.table.flows import evenings, requests
from engine.table.queries import guests, past_evenings
from engine.table.seats import seating
from engine.table.state.commands import ChooseEvening
from engine.table.state.parts import Request
from engine.table.state.records import Evening
from engine.table.state.table import Table


def choose(table: Table, command: ChooseEvening) -> None:
    """The first answer settles a resting evening. A later one that finds nothing to choose does nothing."""
    if (command.carry_on is None) == (command.id is None):
        raise Invalid("table.refuse.evening_or_answer")
    own = past_evenings.of_phone(table, command.key)
    if command.id is not None and command.id != str(table.evening.id):
        ask_back(table, _named(table, command.id, command.key), command.key)
    elif command.carry_on is False:
        _move_on(table, own, command.key)
    elif command.carry_on and own:
        ask_back(table, own, command.key)
    elif table.is_resting:
        evenings.welcome_back(table)


def _named(table: Table, evening_id: str, key: str) -> Evening:
    evening = past_evenings.find(table, evening_id)
    if not (evening and key in evening.party.phones):
        guests.require_room_seat(table, key)
    if evening is None:
        raise Refusal("table.refuse.no_such_evening")
    return evening


def ask_back(table: Table, evening: Evening, key: str) -> None:
    """With no key, the box's own menu asks. If nobody is seated, the request is granted unannounced."""
    waiting = table.request
    if key and waiting and waiting.evening == evening.id:
        requests.back(table, key)
    else:
        requests.ask(table, Request("carry_on", key=key, evening=evening.id, backers=frozenset({key})), key)


def _move_on(table: Table, own: Evening | None, key: str) -> None:
    """A phone brings its names along, unless it has only turned down another group's evening."""
    if table.is_resting:
        own = table.evening if key in table.party.phones else None
        evenings.start_new(table)
    if own:
        for old in past_evenings.seats_on(own, key):
            is_seated = any(other.person == old.person for other in table.party.seats.values())
            seat = seating.seat_guest(table, old.name, key, own.party.phones[key].language)
            table.change_seat(seat.id, say_as=old.say_as, person="" if is_seated else old.person)
