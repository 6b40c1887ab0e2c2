"""Commands that the table sets for itself, each with the time at which it is due."""

from engine.table.state.commands import BotTurn, PlayTimer, Timer
from engine.table.state.table import Table


def start(table: Table, timer: Timer, seconds: float) -> None:
    """If the timer is already set, it is moved."""
    table.timers = {**table.timers, timer: table.now + seconds}


def cancel_play_timers(table: Table) -> None:
    table.timers = {timer: due for timer, due in table.timers.items() if not isinstance(timer, PlayTimer)}


def next_deadline(table: Table) -> float | None:
    return min((_deadline(table, timer) for timer in table.timers), default=None)


def take_due(table: Table, now: float) -> Timer | None:
    first = min(table.timers, key=lambda timer: _deadline(table, timer), default=None)
    return _take(table, first) if first and _deadline(table, first) <= now else None


def take_due_bot_turn(table: Table) -> Timer | None:
    """The earliest of those that have been waiting for the beat."""
    due = (timer for timer, time in table.timers.items() if isinstance(timer, BotTurn) and time <= table.now)
    first = min(due, key=table.timers.__getitem__, default=None)
    return first and _take(table, first)


def _deadline(table: Table, timer: Timer) -> float:
    due = table.timers[timer]
    return max(due, table.bots_wait_until) if isinstance(timer, BotTurn) else due


def _take(table: Table, taken: Timer) -> Timer:
    table.timers = {timer: due for timer, due in table.timers.items() if timer != taken}
    return taken
