"""Keeps the screens in step with the voice.

A step changes the game at once, and the narrator then takes a while to tell of it. Meanwhile the screens show
the game as it stood, so that no death, winner or question is seen before it is heard.
"""

from typing import Any

from engine.table.match import narration
from engine.table.parts import Lag, PhaseClock, SpokenLine
from engine.table.table import Table

# No announcement has nearly this many entries.
_MOST_UNHEARD = 200


def hold_back(table: Table, before: Any, lines_before: int, log_before: int) -> None:
    """A step has just opened a phase. The arguments say how things stood before it."""
    lines = [line for line in table.speech.outgoing if line.number > lines_before]
    if not lines:
        return
    game, earlier = table.game, table.lag
    if is_behind(table):
        before, log_before = earlier.state, earlier.log_length
    changed = set(game.scene(before).alive) ^ set(game.scene(table.match.state).alive)
    # A call in several languages has been heard only when it ends, so that no language has a head start.
    calls_over = [line.number + 1 for line in lines if line.is_repeated and not table.phase.is_beat]
    shown_from = max(lines[0].number, *_turning_points(lines, changed), *calls_over, earlier.shown_from)
    asked_from = shown_from if table.phase.secret else max(shown_from, lines[-1].number)
    table.lag = Lag(before, log_before, shown_from, asked_from)


def _turning_points(lines: list[SpokenLine], players: set[str]) -> list[int]:
    """The lines that tell of dusk, a win, the news at dawn, and each player who went out or came back."""
    points = [line.number for line in lines if line.cue == "dusk" or (line.cue or "").startswith("win-")]
    # Dawn waits for its news even if there is none, or a screen that woke early would give that away.
    points += [min(line.number + 1, lines[-1].number) for line in lines if line.cue == "dawn"]
    naming = (
        [line.number for line in lines if line.entry and player in line.entry.names] for player in players
    )
    return points + [numbers[0] for numbers in naming if numbers]


def catch_up(table: Table) -> None:
    table.lag = Lag()


def is_behind(table: Table) -> bool:
    return table.lag.state is not None and not narration.has_said(table, table.lag.shown_from - 1)


def is_question_unheard(table: Table) -> bool:
    return not narration.has_said(table, table.lag.asked_from - 1)


def log_length(table: Table) -> int:
    """How much of the log may be read: all that comes before the first line that has yet to begin."""
    log, captions = table.record.log, table.speech.captions
    unbegun = next((entry for number, entry in captions if not narration.has_said(table, number - 1)), None)
    if unbegun is None:
        return len(log)
    latest = range(len(log) - 1, max(-1, len(log) - _MOST_UNHEARD), -1)
    return next((place for place in latest if log[place] == unbegun), len(log))


def as_shown(table: Table) -> Table:
    """The table as the screens may show it just now. It is to be looked at, and never played."""
    if not is_behind(table):
        return table
    shown = table.bookmark().table
    shown.change_match(state=table.lag.state)
    shown.record.log, shown.clock = table.record.log[: table.lag.log_length], PhaseClock()
    return shown
