"""What follows from how the table stands, whichever command brought that about."""

from collections.abc import Callable

from engine.table.flows import covers, evenings, granting, requests, sitting_out, time_left, turns
from engine.table.match import revoting
from engine.table.remote import chat, connections, door
from engine.table.seats import emblems, hosts
from engine.table.state.table import Table
from engine.table.voice import narration

# Each looks only at the table, and does nothing if there is nothing to do. Their order does not matter.
RULES: tuple[Callable[[Table], None], ...] = (
    chat.follow,
    connections.follow,
    covers.follow,
    door.follow,
    emblems.follow,
    evenings.follow,
    granting.follow,
    hosts.follow,
    requests.follow,
    revoting.follow,
    sitting_out.follow,
    time_left.follow,
    turns.follow,
)
# The narrator speaks only of a table that has settled, and in this order.
_NEWS = (hosts.announce, turns.announce, narration.say_postponed, requests.announce)


def settle(table: Table) -> None:
    while _is_changed_by(RULES, table) or _is_changed_by(_NEWS, table):
        pass


def _is_changed_by(steps: tuple[Callable[[Table], None], ...], table: Table) -> bool:
    before = _what_rules_read(table)
    for step in steps:
        step(table)
    return _what_rules_read(table) != before


def _what_rules_read(table: Table) -> tuple[object, ...]:
    """Of all that a rule may change, the parts that can give another something to do."""
    party = table.party
    return table.evening.id, party.match, party.host, table.request, table.consent, table.covers
