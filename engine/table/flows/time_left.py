"""How long the evening has left. The box has no calendar, so it counts minutes for as long as it is awake."""

from engine.table.state import timers
from engine.table.state.commands import MinutePasses
from engine.table.state.table import Table

CHOICES = (15, 30, 45, 60, 90, 120, 180, 240)


def set_minutes(table: Table, minutes: int | None) -> None:
    table.party.minutes_left = minutes
    if minutes:
        timers.start(table, MinutePasses(), 60)


def count_down(table: Table, _: MinutePasses) -> None:
    if table.party.minutes_left and not table.is_resting:
        table.party.minutes_left -= 1


def follow(table: Table) -> None:
    if table.party.minutes_left and not table.is_resting and MinutePasses() not in table.timers:
        timers.start(table, MinutePasses(), 60)
