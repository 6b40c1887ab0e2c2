"""The person in each seat. A seat lasts an evening, and a person from one to the next."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.rules.chance import chance
from engine.table.state.emblems import Emblem
from engine.table.state.party import Seat
from engine.table.state.records import FORGOTTEN, Person, Result
from engine.table.state.table import Table

_MOST_KEYS = 8


def knows(table: Table, seat: Seat) -> tuple[str, ...]:
    person = table.records.people.get(seat.person)
    return person.knows if person else ()


def is_regular(table: Table, seat: Seat) -> bool:
    person = table.records.people.get(seat.person)
    return person is not None and person.first_evening != table.evening.id


def own_emblem(table: Table, seat: Seat) -> Emblem | None:
    """A newcomer has none until they choose one, or are dealt in with the one that they were given."""
    person = table.records.people.get(seat.person)
    return seat.emblem or (person.emblem if person else None)


def set_aside(table: Table) -> dict[str, Emblem]:
    """By seat, the own emblems of those who have had to borrow another animal tonight."""
    worn = table.party.emblems
    owns = ((seat.id, own_emblem(table, seat)) for seat in table.party.seats.values() if seat.id in worn)
    return {seat: own for seat, own in owns if own and own.animal != worn[seat].animal}


def keep_emblem(table: Table, seat: Seat, emblem: Emblem, browser: str) -> None:
    """Anyone can type a name, so on a browser that is new to a record it waits for the deal."""
    person = table.records.people.get(seat.person)
    if person and browser in person.keys:
        table.records.people = {**table.records.people, person.id: replace(person, emblem=emblem)}
        table.change_seat(seat.id, emblem=None)
    else:
        table.change_seat(seat.id, emblem=emblem)


def new_id(table: Table, key: str, seat: str) -> str:
    """It is no counter, so the history stays right even if the people have to be started afresh."""
    return chance(key, "person", seat, table.party.deals, len(table.records.people)).randbytes(6).hex()


def remember(table: Table, seats: Iterable[str], learnt: Iterable[str] = ()) -> None:
    """Brings the records of these players of the match up to date, and starts any that are missing."""
    people, taught, evening = dict(table.records.people), set(learnt), table.evening.id
    for seat in (table.party.seats[seat] for seat in seats):
        if (key := table.key_of(seat.id)) is None or seat.person == FORGOTTEN:
            continue
        if not seat.person:
            table.change_seat(seat.id, person=new_id(table, key, seat.id))
            seat = table.party.seats[seat.id]
        known = people.get(seat.person) or Person(seat.person, seat.name, "", first_evening=evening)
        others = [(old, evenings) for old, evenings in known.keys.items() if old != key]
        worn = table.party.emblems.get(seat.id)
        table.change_seat(seat.id, emblem=None)
        people[seat.person] = replace(
            known,
            name=seat.name,
            say_as=seat.say_as,
            emblem=seat.emblem or known.emblem or (worn and Emblem(worn.animal, worn.colour)),
            language=table.party.phones[key].language,
            knows=tuple(sorted(taught.union(known.knows))),
            keys=dict([*others, (key, tuple(sorted({*known.keys.get(key, ()), evening})))][-_MOST_KEYS:]),
        )
    table.records.people = people


def count(table: Table, game: str, results: Iterable[Result]) -> None:
    """Keeps up what the narrator may remark on."""
    people = dict(table.records.people)
    for result in results:
        if person := people.get(result.person):
            role = result.role and f"{game}/{result.role}"
            people[person.id] = replace(
                person,
                games=person.games + 1,
                wins_running=person.wins_running + 1 if result.won else 0,
                last_role=role,
                role_running=person.role_running + 1 if role and role == person.last_role else 1,
            )
    table.records.people = people


def change_key(table: Table, old: str, new: str) -> None:
    """The browser has proved that it is the same."""
    moved = {
        person.id: replace(person, keys={new if key == old else key: at for key, at in person.keys.items()})
        for person in table.directory.on_browser(old)
    }
    if moved and new != old:
        table.records.people = {**table.records.people, **moved}
