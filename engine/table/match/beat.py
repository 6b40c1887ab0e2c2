"""The beat hides when someone acts in secret: the table saves once on each, whether or not anyone has."""

from engine.table.match import clock
from engine.table.queries import asking
from engine.table.state.commands import Beat, SaveClock
from engine.table.state.table import Table

# If the beat stops, the bots go on without it after this long.
_BOTS_PATIENCE_SECONDS = 1.0


def beat(table: Table, _: Beat) -> None:
    if not asking.is_saved_on_the_beat(table):
        return
    table.bots_wait_until = table.now + _BOTS_PATIENCE_SECONDS
    table.change_match(beats=table.match.beats + 1)
    if SaveClock() in table.timers:
        clock.save_time_left(table, SaveClock())
