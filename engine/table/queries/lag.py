"""Keeps the screens in step with the voice.

A step changes the game at once, and the narrator then takes a while to tell of it. Meanwhile the screens show
the game as it stood, so that no death, winner or question is seen before it is heard.
"""

from engine.table.queries import speech
from engine.table.state.parts import PhaseClock
from engine.table.state.table import Table

# No announcement has nearly this many entries.
_MOST_UNHEARD = 200


def is_behind(table: Table) -> bool:
    return table.lag.state is not None and not speech.has_said(table, table.lag.shown_from - 1)


def is_question_unheard(table: Table) -> bool:
    return not speech.has_said(table, table.lag.asked_from - 1)


def log_length(table: Table) -> int:
    """How much of the log may be read: all that comes before the first line that has yet to begin."""
    log, captions = table.evening.log, table.speech.captions
    unbegun = next((entry for number, entry in captions if not speech.has_said(table, number - 1)), None)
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
    shown.evening.log, shown.clock = table.evening.log[: table.lag.log_length], PhaseClock()
    return shown
