"""Which seats have been heard from lately. The rest are away.

A secret answer never counts as being heard, because who is away is public.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.table.queries import guests
from engine.table.state import timers
from engine.table.state.commands import CheckPresence
from engine.table.state.table import Table

AWAY_SECONDS = 30 * 60


def hear_from(table: Table, key: str) -> None:
    if phone := table.party.phones.get(key):
        mark_here(table, phone.seats)


def mark_here(table: Table, seats: Iterable[str]) -> None:
    heard, known = dict.fromkeys(seats, table.now), table.presence
    table.presence = replace(known, heard={**known.heard, **heard}, excused=known.excused.difference(heard))
    _plan_check(table)


def note_press(table: Table) -> None:
    table.presence = replace(table.presence, pressed=table.now)
    _plan_check(table)


def excuse(table: Table, seats: Iterable[str]) -> None:
    table.presence = replace(table.presence, excused=table.presence.excused.union(seats))


def forget_the_silent(table: Table) -> None:
    recent = {seat: time for seat, time in table.presence.heard.items() if table.now - time < AWAY_SECONDS}
    table.presence = replace(table.presence, heard=recent)
    # A game that lasts days may end with nobody there, and its evening must then come to rest.
    if (
        recent
        or (table.in_play and table.match.unattended)
        or table.now - table.presence.pressed < AWAY_SECONDS
    ):
        _plan_check(table)


def is_anyone_heard(table: Table) -> bool:
    return not table.presence.heard.keys().isdisjoint(table.party.seats)


def is_deserted(table: Table) -> bool:
    return not is_anyone_heard(table) and table.now - table.presence.pressed >= AWAY_SECONDS


def _plan_check(table: Table) -> None:
    if CheckPresence() not in table.timers:
        timers.start(table, CheckPresence(), guests.CHECK_SECONDS)
