"""How the players' seats are spread over phones."""

from collections.abc import Collection

from engine.table.state.party import Phone
from engine.table.state.table import Table


def seats_per_phone(table: Table, players: Collection[str]) -> list[int]:
    """How many of these players each phone holds, for the phones that hold any."""
    among = set(players)
    return [held for phone in table.party.phones.values() if (held := len(among.intersection(phone.seats)))]


def is_one_screen(table: Table, players: Collection[str]) -> bool:
    """All the people among these players share one phone, which lies in the middle of the table."""
    counts = seats_per_phone(table, players)
    return len(counts) == 1 and counts[0] > 1


def lies_in_the_middle(table: Table, phone: Phone) -> bool:
    """Any other shared phone stays in its player's hand with eyes shut, as when a watcher has joined it."""
    return any(map(table.is_playing, phone.seats)) and is_one_screen(table, table.match.names)


def forces_quick_nights(table: Table, players: Collection[str]) -> bool:
    """With eyes shut, a player could not reach a shared phone without its other holders noticing."""
    counts = seats_per_phone(table, players)
    return len(counts) > 1 and max(counts) > 1
