"""Sitting out in turn. It lasts for one game, and only for as long as there is no room."""

from engine.table.queries import lobby, rotation
from engine.table.seats import seating
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import line


def accept_offer(table: Table) -> None:
    seats = rotation.offer(table)
    for seat in seats:
        table.change_seat(seat, sitting_out=True, out_in_turn_after=table.party.deals)
    narration.say(table, line("table.say.sit_out", players=seats))


def follow(table: Table) -> None:
    if not table.in_lobby:
        return
    for seat in list(table.party.seats.values()):
        if seat.out_in_turn_after not in (None, table.party.deals):
            seating.set_sitting_out(table, seat, False)
    waiting = [seat for seat in table.party.seats.values() if seat.out_in_turn_after is not None]
    if not waiting or table.is_resting:
        return
    # A phone that has only dozed off, or has yet to come back after a restart, keeps its place.
    room = table.game.sizes[-1] - len(lobby.players(table)) - len(lobby.unexcused(table))
    if back := rotation.in_order(table, waiting)[::-1][: max(0, room)]:
        for seat in back:
            seating.set_sitting_out(table, seat, False)
        narration.chat(table, line("table.say.sit_in", players=tuple(seat.id for seat in back)))
