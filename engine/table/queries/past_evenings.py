"""The evenings that have been set aside."""

from engine.table.state.parts import Doubt
from engine.table.state.party import Party
from engine.table.state.records import Evening
from engine.table.state.table import Table


def phones_back(table: Table, party: Party) -> list[str]:
    """The phones of an evening that have been heard from, and have not moved on to another."""
    return [
        key
        for key, phone in party.phones.items()
        if phone.seats[0] in table.presence.heard and (party is table.party or key not in table.party.phones)
    ]


def set_aside_for(table: Table, key: str) -> Evening | None:
    """The earlier evening that this phone belongs to, unless it has a seat in the present one."""
    if key in table.party.phones:
        return None
    return next((record for record in reversed(table.records.put_away) if key in record.party.phones), None)


def in_doubt(table: Table, evening: Evening) -> Table:
    """An earlier evening as its own phones see it, until they have chosen."""
    other = table.beside(evening)
    other.doubt = Doubt(evening.party)
    return other
