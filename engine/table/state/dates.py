"""What day it is. A Pi has no calendar of its own, so it may have to go by the host's phone."""

from datetime import UTC, datetime

from engine.table.state.table import Table

# A phone's clock outside the years 2020 to 2199 has never been set.
_PLAUSIBLE = range(1_577_836_800, 7_258_118_400)
# A page tells its time before it has a seat.
_MOST_WITHOUT_A_SEAT = 200


def note_clock(table: Table, key: str, local_time: int) -> None:
    if local_time in _PLAUSIBLE:
        seated = {each: ahead for each, ahead in table.phone_clocks.items() if each in table.party.phones}
        latest = dict(list(table.phone_clocks.items())[-_MOST_WITHOUT_A_SEAT:])
        table.phone_clocks = seated | latest | {key: local_time - table.now}


def today(table: Table) -> str:
    """As ISO 8601, or empty if nobody knows."""
    if date := table.box.today():
        return date
    ahead = table.phone_clocks.get(table.key_of(table.host or "") or "")
    return "" if ahead is None else datetime.fromtimestamp(table.now + ahead, UTC).date().isoformat()
