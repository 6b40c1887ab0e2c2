"""How far the narrator has got."""

from engine.table.state.party import LogEntry
from engine.table.state.table import Table

MAX_CAPTIONS = 8


def is_speaking(table: Table) -> bool:
    return not has_said(table, table.speech.queued)


def has_said(table: Table, number: int) -> bool:
    """Without a narrator nothing waits for a voice, though a caption may still be on show."""
    return not table.box.narrated or table.speech.finished >= number


def captions(table: Table) -> list[LogEntry]:
    """The lines that the narrator has begun, so that no phone spoils what is still to be said."""
    return [entry for number, entry in table.speech.captions if number <= table.speech.finished + 1]


def line_on_show(table: Table) -> LogEntry | None:
    """The line that is being said. In an interlude the last one stays, since nothing else is going on."""
    finished = table.speech.finished
    for number, entry in reversed(table.speech.captions):
        if entry.spoken and number <= finished + 1:
            return entry if number > finished or (table.in_play and table.phase.is_interlude) else None
    return None
