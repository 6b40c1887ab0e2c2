"""The person in each seat. A seat lasts an evening, and a person from one to the next."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.rules.chance import chance
from engine.table.state.party import Seat
from engine.table.state.records import Person
from engine.table.state.table import Table

_MOST_KEYS = 8


def knows(table: Table, seat: Seat) -> tuple[str, ...]:
    person = table.records.people.get(seat.person)
    return person.knows if person else ()


def remember(table: Table, seats: Iterable[str], learnt: Iterable[str] = ()) -> None:
    """Brings the records of these players of the match up to date, and starts any that are missing."""
    people, taught = dict(table.records.people), set(learnt)
    for seat in (table.party.seats[seat] for seat in seats):
        if (key := table.key_of(seat.id)) is None:
            continue
        if not seat.person:
            # It is no counter, so the history stays right even if the people have to be started afresh.
            new_id = chance(table.match.state.seed, "person", seat.id).randbytes(6).hex()
            table.change_seat(seat.id, person=new_id)
            seat = table.party.seats[seat.id]
        known = people.get(seat.person) or Person(seat.person, seat.name, "")
        people[seat.person] = replace(
            known,
            name=seat.name,
            say_as=seat.say_as,
            language=table.party.phones[key].language,
            knows=tuple(sorted(taught.union(known.knows))),
            keys=(*(old for old in known.keys if old != key), key)[-_MOST_KEYS:],
        )
    table.records.people = people
