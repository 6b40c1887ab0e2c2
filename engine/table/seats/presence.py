"""Which seats have been heard from since the box started."""

from collections.abc import Iterable

from engine.table.table import Table


def hear_from(table: Table, key: str) -> None:
    """Bots have no phone to be heard from, so they come back with the party that seated them."""
    phone = table.party.phones.get(key)
    if phone and not table.heard.issuperset(phone.seats):
        mark_here(table, [*phone.seats, *(seat.id for seat in table.party.seats.values() if seat.is_bot)])


def mark_here(table: Table, seats: Iterable[str]) -> None:
    table.heard = table.heard.union(seats).intersection(table.party.seats)
