"""Which remote phones are connected. A remote host who has dropped out can't be asked to hand over."""

from collections import Counter

from msgspec.structs import replace

from engine.rules.phases import PhaseName
from engine.table.queries import guests
from engine.table.state import timers
from engine.table.state.commands import CheckHost, Connected
from engine.table.state.table import Table

HOST_OFFLINE_SECONDS = 60


def connected(table: Table, command: Connected) -> None:
    table.connections = replace(table.connections, keys=command.keys, unreached=_unreached(command.apart))


def _unreached(apart: frozenset[tuple[str, str]]) -> tuple[str, ...]:
    """Of each pair, the end that fails in more pairs, or both. So one bad network is not blamed on all."""
    failures = Counter(end for pair in apart for end in pair)
    return tuple(
        sorted(
            {end for pair in apart for end in pair if failures[end] == max(failures[each] for each in pair)}
        )
    )


def follow(table: Table) -> None:
    """Passes the hosting on, if that is due."""
    host, keys = table.host or "", table.connections.keys
    key = table.key_of(host) or ""
    if not guests.is_remote(key) or key in keys:
        table.connections = replace(table.connections, host_offline=None)
        return
    offline = table.connections.host_offline
    if offline is None or offline[0] != host:
        table.connections = replace(table.connections, host_offline=(host, table.now + HOST_OFFLINE_SECONDS))
        timers.start(table, CheckHost(), HOST_OFFLINE_SECONDS)
    elif table.now >= offline[1] and not _is_secret(table) and (heir := _heir(table)):
        table.party.host, table.connections = heir, replace(table.connections, host_offline=None)


def _is_secret(table: Table) -> bool:
    """A paused night is not, or it could never be resumed."""
    return table.is_running and (
        table.phase.name == PhaseName.NIGHT or table.phase.secret or table.phase.turns
    )


def _heir(table: Table) -> str | None:
    """The first who can be reached, and a player before a watcher. Last come those cut from the call."""
    reachable = {*guests.room_seats(table), *guests.connected_seats(table)}
    in_order, cut = [seat for seat in table.party.seats if seat in reachable], guests.cut_seats(table)
    return min(in_order, key=lambda seat: (seat in cut, not table.is_playing(seat)), default=None)
