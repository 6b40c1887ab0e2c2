"""What a phone is told of the people that the box knows. It is only ever of its own."""

from msgspec import Struct

from engine.table.state import people
from engine.table.state.directory import Directory
from engine.table.state.emblems import Emblem
from engine.table.state.party import Phone
from engine.table.state.table import Table
from engine.views.models.table import NamedSeat


class Offers(Struct, frozen=True):
    directory: Directory
    # The names at the table, and the ids of the people there.
    taken: frozenset[str]

    def to(self, key: str) -> dict[str, Emblem | None]:
        """The names that this browser has played as and could join as now, each with its emblem."""
        known = self.directory.on_browser(key)
        return {p.name: p.emblem for p in known if p.id not in self.taken and p.name not in self.taken}


def offers(table: Table) -> Offers:
    seats = table.party.seats.values()
    return Offers(table.directory, frozenset(each for seat in seats for each in (seat.name, seat.person)))


def welcomed(table: Table, key: str, phone: Phone) -> list[NamedSeat]:
    """Regulars who have yet to play tonight. A shared phone is spared those who have played on it before."""
    seats = (table.party.seats[seat] for seat in phone.seats)
    new = {s.id: table.records.people[s.person] for s in seats if people.is_regular(table, s) and not s.games}
    return [
        NamedSeat(seat, table.directory.label(person))
        for seat, person in new.items()
        if not (phone.is_shared and key in person.keys)
    ]
