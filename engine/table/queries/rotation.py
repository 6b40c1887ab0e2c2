"""Whose turn it is to sit out, when there are too many for the chosen game."""

from collections.abc import Iterable

from engine.table.queries import lobby
from engine.table.state.party import Seat
from engine.table.state.table import Table


def in_order(table: Table, seats: Iterable[Seat]) -> list[Seat]:
    """Bots go first, and whoever sat out the last game goes last.

    Between them the order is by most games played, then longest since sitting out, then last seat.
    """
    places = {seat: place for place, seat in enumerate(table.party.seats)}

    def claim_to_play(seat: Seat) -> tuple[int, ...]:
        missed_the_last = 0 < seat.last_sat_out == table.party.deals
        return not seat.is_bot, missed_the_last, -seat.games, seat.last_sat_out, -places[seat.id]

    return sorted(seats, key=claim_to_play)


def offer(table: Table) -> tuple[str, ...]:
    """Those whom the box offers to sit out, in seat order."""
    players = lobby.players(table) if table.in_lobby else []
    extra = max(0, len(players) - table.game.sizes[-1])
    chosen = in_order(table, players)[:extra] if extra else []
    return tuple(seat.id for seat in players if seat in chosen)
