"""How much the narrator teaches, and whether Next would skip it."""

from engine.rules.occasion import Teaching
from engine.table.queries import lag
from engine.table.state import people
from engine.table.state.party import Seat
from engine.table.state.table import Table


def is_newcomer(table: Table, seat: Seat) -> bool:
    """To the game that is chosen."""
    return not seat.is_bot and table.game.id not in people.knows(table, seat)


def level(table: Table, players: list[Seat]) -> Teaching:
    """Unless the host has chosen, it is full when most of the people are new."""
    new = sum(is_newcomer(table, seat) for seat in players)
    return table.records.box.teaching or ("full" if 2 * new > sum(not s.is_bot for s in players) else "short")


def can_skip(table: Table) -> bool:
    """Never once eyes are shut, when a press would show who is awake, and change the length of their call."""
    has_lessons = any(spoken.spare == "lesson" for spoken in table.speech.spare)
    return has_lessons and table.is_running and not lag.as_shown(table).phase.secret
