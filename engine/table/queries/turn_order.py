"""Whose turn it is on each shared phone. All of it follows from public facts, and none of it from a card."""

from engine.table.queries import sharing
from engine.table.state.party import Phone, TurnsTaken
from engine.table.state.table import Table

# A turn lasts at least a ninth of the time that one player is allowed, within these limits, in seconds.
_LEAST_SHARE, _LEAST_LIMITS = 9, (4, 10)


def taken(table: Table) -> TurnsTaken:
    turns = table.match.turns
    return turns if turns.phase == table.phase_id else TurnsTaken(table.phase_id)


def round_of(table: Table, phone: Phone) -> list[str]:
    """The seats that get a turn on this phone in this phase, in order."""
    if not (phone.is_shared and table.in_play and table.phase.turns):
        return []
    takers = _takers(table)
    return [seat for seat in phone.seats if seat in takers]


def _takers(table: Table) -> tuple[str, ...]:
    return table.phase.awaited or table.game.scene(table.match.state).alive


def turn_on(table: Table, phone: Phone) -> str | None:
    """The seat that this phone should be handed to."""
    if not (seats := round_of(table, phone)):
        return None
    turns = taken(table)
    return next((seat for seat in seats if seat not in turns.done + turns.skipped), None)


def is_passing(table: Table) -> bool:
    """Some phone is passed round in this phase."""
    if not (table.in_play and table.phase.turns):
        return False
    return any(round_of(table, phone) for phone in table.party.phones.values())


def least_seconds(table: Table) -> float:
    """How long a turn lasts at least, so that one with nothing to decide is no shorter than the rest."""
    shortest, longest = _LEAST_LIMITS
    return min(max((table.phase.seconds or 0) / _LEAST_SHARE, shortest), longest) / table.box.speed


def longest_round(table: Table) -> int:
    """A phase's clock is multiplied by this. A game that lasts days has time enough."""
    if not table.phase.turns or table.match.unattended:
        return 1
    return max(sharing.seats_per_phone(table, _takers(table)), default=1)


def moment(table: Table) -> str:
    """Every shared phone is covered when this changes."""
    if not table.in_play:
        return "between games"
    if table.paused:
        return "paused"
    return table.phase_id if table.phase.turns or table.phase.secret else "in the open"
