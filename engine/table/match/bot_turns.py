"""A bot's turn: it looks at its own seat's view, and makes its moves."""

from engine.rules import play
from engine.rules.chance import chance
from engine.table.match import bot_timing, running
from engine.table.state.commands import BotTurn
from engine.table.state.table import Table
from engine.table.voice import narration

# A choice of several steps is made in one turn, so that its length doesn't show.
_MAX_MOVES_A_TURN = 16


def take_turn(table: Table, turn: BotTurn) -> None:
    if not bot_timing.is_played_by_a_bot(table, turn.player):
        return
    game, state, started_in = table.game, table.match.state, table.phase_id
    rng = chance(state.seed, "bot", started_in, turn.player, turn.turn)
    for _ in range(_MAX_MOVES_A_TURN):
        view = play.seat_view(game, table.match.state, table.journal, turn.player)
        move = game.policies["clever"](view, rng) if view.prompts else None
        if move is None:
            break
        if move.reason:
            said = play.reason_given(turn.player, move, view.round)
            if not view.phase.turns:
                narration.give_reason(table, said, has_the_floor=view.scene.speaker == turn.player)
            # A stand-in's reason would show that the leaver had not answered before going.
            elif turn.player not in state.left:
                table.change_match(held_reasons=(*table.match.held_reasons, said))
        running.step(table, play.answer_of(turn.player, move))
        if table.phase_id != started_in:
            return
    bot_timing.plan(table, BotTurn(turn.player, turn.turn + 1))
