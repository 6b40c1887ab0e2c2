"""What the whole table has seen and heard, read from the public log."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from engine.games.werewolf.facts import Deck, NightDeaths, Reason, RoleRevealed, Votes
from engine.games.werewolf.state import WEREWOLF
from engine.rules.events import Event


class Claim(Struct):
    """What someone has said as the seer."""

    accused: set[str] = set()
    vouched: set[str] = set()


class PublicRecord(Struct):
    werewolves: int = 0
    has_seer: bool = False
    # Those whose side everyone knows, because the werewolves killed them or their role was revealed.
    innocent: set[str] = set()
    guilty: set[str] = set()
    # Each past day's final votes: a target, and who voted for them.
    votes: list[tuple[str, tuple[str, ...]]] = []
    claims: dict[str, Claim] = {}
    # Rounds whose dawn found nobody dead.
    quiet_nights: set[int] = set()


def read_log(log: Sequence[Event]) -> PublicRecord:
    record = PublicRecord()
    for event in log:
        if event.fact is not None:
            _READERS[type(event.fact)](record, event.fact, event.round)
    return record


def _deck(record: PublicRecord, deck: Deck, round_number: int) -> None:
    record.werewolves, record.has_seer = deck.werewolves, deck.has_seer


def _deaths(record: PublicRecord, deaths: NightDeaths, round_number: int) -> None:
    if not deaths.players:
        record.quiet_nights.add(round_number)
    # Two deaths mean that someone left the table, and there is no telling which of them the wolves took.
    elif len(deaths.players) == 1:
        record.innocent.update(deaths.players)


def _role(record: PublicRecord, revealed: RoleRevealed, round_number: int) -> None:
    (record.guilty if revealed.role == WEREWOLF else record.innocent).add(revealed.player)


def _votes(record: PublicRecord, votes: Votes, round_number: int) -> None:
    record.votes.append((votes.target, votes.voters))


def _reason(record: PublicRecord, reason: Reason, round_number: int) -> None:
    if reason.accused:
        claim = record.claims.setdefault(reason.speaker, Claim())
        claim.accused.add(reason.accused)
        claim.vouched.update(reason.vouched)


# A table, because this is the simulator's inner loop and a `match` on classes is several times slower.
_READERS: dict[type, Callable[[PublicRecord, Any, int], None]] = {
    Deck: _deck,
    NightDeaths: _deaths,
    RoleRevealed: _role,
    Votes: _votes,
    Reason: _reason,
}
