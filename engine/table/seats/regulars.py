"""Which known person a seat is. It goes by the name, so only a record and a welcome follow from it."""

from engine.table.state.party import Seat
from engine.table.state.records import Person
from engine.table.state.table import Table


def recognise(table: Table, name: str, browser: str) -> Person | None:
    return next(iter(_candidates(table, name, browser)), None)


def next_namesake(table: Table, seat: Seat, browser: str) -> Person | None:
    """Whom to take the seat for, when its guest says that they are somebody else of that name."""
    ids = [person.id for person in _candidates(table, seat.name, browser, seat.id)]
    later = ids[ids.index(seat.person) + 1 :] if seat.person in ids else []
    return table.records.people[later[0]] if later else None


def after_renaming(table: Table, seat: Seat, name: str, browser: str) -> Person | None:
    """A record takes a new name only on a browser that it has been played on."""
    own = table.records.people.get(seat.person)
    found = next(iter(_candidates(table, name, browser, seat.id)), None)
    return found or (own if own and browser in own.keys else None)


def catch_up(table: Table) -> None:
    """A seat that was put away before its first deal may be somebody's who has played here since."""
    for browser, phone in table.party.phones.items():
        for seat in (table.party.seats[seat] for seat in phone.seats):
            found = None if seat.person else recognise(table, seat.name, browser)
            if found and browser in found.keys:
                table.change_seat(seat.id, person=found.id)


def _candidates(table: Table, name: str, browser: str, asker: str = "") -> list[Person]:
    """Those who have played on this browser come first."""
    seated = {seat.person for seat in table.party.seats.values() if seat.id != asker}
    free = (person for person in table.directory.called(name) if person.id not in seated)
    return sorted(free, key=lambda person: browser not in person.keys)
