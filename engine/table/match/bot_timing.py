"""When bots take their turns. Every bot has turns in every phase, so its timing never shows its card."""

from engine.rules.chance import chance
from engine.rules.phases import PhaseName
from engine.table.state import timers
from engine.table.state.commands import BotTurn
from engine.table.state.table import Table

# In seconds.
_FIRST_TURN = {PhaseName.DEAL: (2, 6), PhaseName.DAY: (10, 30)}
# By day, where people have each other to talk to, bots let them do that first.
_FIRST_TURN_IN_COMPANY = (45, 90)
_FIRST_TURN_OTHERWISE = (3, 10)
_LATER_TURNS = (3, 8)
# Bots slow down in proportion in a phase that is longer than this.
_TABLE_PACE_SECONDS = 600


def plan_first_turns(table: Table) -> None:
    for player in table.match.names if table.in_play else ():
        if is_played_by_a_bot(table, player):
            plan(table, BotTurn(player, 0))


def is_played_by_a_bot(table: Table, player: str) -> bool:
    if table.game.traits.bots_replace_leavers and player in table.match.state.left:
        return True
    return player in table.party.seats and table.party.seats[player].is_bot


def stand_in_for(table: Table, leaver: str) -> None:
    """A phase that has yet to start plans every bot's turn when it does."""
    has_started = table.is_running and table.clock.starts_after is None
    if has_started and table.game.traits.bots_replace_leavers:
        plan(table, BotTurn(leaver, 0))


def plan(table: Table, turn: BotTurn) -> None:
    phase, state = table.phase, table.match.state
    span = _LATER_TURNS if turn.turn else _first_turn(table)
    delay = chance(state.seed, "pace", state.round, phase.key, turn.player, turn.turn).uniform(*span)
    slowness = max(1, (phase.seconds or 0) / _TABLE_PACE_SECONDS)
    if table.clock.countdown and not turn.turn:
        delay *= min(1, 0.7 * table.clock.countdown.left(table.now) / (span[1] * slowness))
    timers.start(table, turn, delay * slowness / table.box.speed)


def _first_turn(table: Table) -> tuple[int, int]:
    seats, name = table.party.seats, table.phase.name
    scene = table.game.scene(table.match.state)
    # In these parts of a day there is no talk to wait for, and the table may be waiting for the bot.
    if name == PhaseName.DAY and (
        table.phase.turns or table.phase.awaited or scene.speaker or not table.phase.next
    ):
        return _FIRST_TURN_OTHERWISE
    # Where there is a board, a bot's claims are part of what people have to talk about.
    if (
        name == PhaseName.DAY
        and scene.board is None
        and sum(player in seats and not seats[player].is_bot for player in scene.alive) > 1
    ):
        return _FIRST_TURN_IN_COMPANY
    return _FIRST_TURN.get(name, _FIRST_TURN_OTHERWISE)
