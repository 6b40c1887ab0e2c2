"""The beat hides when someone acts in secret: the table saves once on each, whether or not anyone has."""

from engine.table.commands import Beat, SaveClock
from engine.table.match import clock
from engine.table.seats import phones
from engine.table.table import Table

# If the beat stops, the bots go on without it after this long.
_BOTS_PATIENCE_SECONDS = 1.0


def are_votes_open(table: Table) -> bool:
    return table.in_play and not (table.phase.secret or table.phase.turns)


def is_saved_on_the_beat(table: Table) -> bool:
    """A game that lasts days saves only its changes, to spare the SD card."""
    if not table.is_running or table.match.unattended or not phones.is_any_sealed(table):
        return False
    return table.game.secret_moves_by_day or not are_votes_open(table)


def beat(table: Table, _: Beat) -> None:
    if not is_saved_on_the_beat(table):
        return
    table.bots_wait_until = table.now + _BOTS_PATIENCE_SECONDS
    table.change_match(beats=table.match.beats + 1)
    if SaveClock() in table.timers:
        clock.save_time_left(table, SaveClock())
