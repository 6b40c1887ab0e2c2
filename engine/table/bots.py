"""The lobby's bots: their seats, and their turns."""

from engine.rules import play
from engine.rules.chance import chance
from engine.table import narration, pacing, running, seating
from engine.table.commands import BotTurn
from engine.table.names import likeness
from engine.table.table import Table
from engine.wording.catalogue import DEFAULT_LANGUAGE, catalogue

# A choice of several steps is made in one turn, so that its length doesn't show.
_MAX_MOVES_A_TURN = 16


def seat_bots(table: Table, count: int) -> None:
    bots = [seat for seat in table.party.seats.values() if seat.is_bot]
    for bot in bots[count:]:
        del table.party.seats[bot.id]
    table.live.heard.update(bot.id for bot in bots[:count])
    taken = {likeness(name) for name in table.names().values()}
    free = [name for name in catalogue(DEFAULT_LANGUAGE)["table.bot_names"] if likeness(name) not in taken]
    for name in free[: max(0, count - len(bots))]:
        seating.add_seat(table, name, key=None)


def take_turn(table: Table, turn: BotTurn) -> None:
    if turn.player not in table.party.seats:
        return
    game, state, started_in = table.game, table.match.state, running.phase_id(table)
    rng = chance(state.seed, "bot", started_in, turn.player, turn.turn)
    for _ in range(_MAX_MOVES_A_TURN):
        view = play.seat_view(game, table.match.state, table.journal, turn.player)
        move = game.policies["clever"](view, rng) if view.prompts else None
        if move is None:
            break
        if move.reason:
            narration.give_reason(table, play.reason_given(turn.player, move, view.round))
        running.step(table, play.Answer(turn.player, move.prompt, move.choice))
        if running.phase_id(table) != started_in:
            return
    pacing.plan(table, BotTurn(turn.player, turn.turn + 1))
