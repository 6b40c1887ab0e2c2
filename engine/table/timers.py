"""Commands that the table sets for itself, each with the time at which it is due."""

from engine.table.commands import PlayTimer, Timer
from engine.table.table import Table


def start(table: Table, timer: Timer, seconds: float) -> None:
    """If the timer is already set, it is moved."""
    table.timers = {**table.timers, timer: table.now + seconds}


def cancel_play_timers(table: Table) -> None:
    table.timers = {timer: due for timer, due in table.timers.items() if not isinstance(timer, PlayTimer)}


def next_deadline(table: Table) -> float | None:
    return min(table.timers.values(), default=None)


def take_due(table: Table, now: float) -> Timer | None:
    first = min(table.timers, key=table.timers.__getitem__, default=None)
    if first is None or table.timers[first] > now:
        return None
    table.timers = {timer: due for timer, due in table.timers.items() if timer != first}
    return first
