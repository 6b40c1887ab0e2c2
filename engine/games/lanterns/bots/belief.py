"""A belief gives a weight to every set of players that could be the snuffers.

A set is a number with a bit for each seat. There are at most 210, so each is weighed exactly.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import combinations
from math import comb

from engine.games.lanterns.facts import Party
from engine.games.lanterns.numbers import SNUFFER_COUNTS

# How a snuffer is taken to play: how often one snuffs, how often one votes as suits the snuffers, and how
# much less likely than a keeper one is to name a party that cannot fail.
SNUFFS, VOTES_TO_SUIT, NAMES_A_SAFE_PARTY = 0.75, 0.62, 0.3
# What cannot be true keeps a little weight, since a bluffing bot reasons from things that are false.
IMPOSSIBLE = 1e-6


class Belief:
    def __init__(self, players: tuple[str, ...], weights: list[tuple[int, float]]) -> None:
        self.players, self.weights = players, weights

    def bits(self, some: Iterable[str]) -> int:
        return sum(1 << self.players.index(player) for player in some)

    def given(self, some: Iterable[str], snuffers: int) -> "Belief":
        """What follows from knowing that exactly so many of these players are snuffers."""
        bits = self.bits(some)
        return Belief(
            self.players, [each for each in self.weights if (each[0] & bits).bit_count() == snuffers]
        )

    def chance_of_fewer(self, some: Iterable[str], snuffers: int) -> float:
        """That fewer than so many of these players are snuffers."""
        bits = self.bits(some)
        fitting = sum([weight for seats, weight in self.weights if (seats & bits).bit_count() < snuffers])
        return fitting / sum([weight for _, weight in self.weights])

    def likeliest(self, pick: Callable[[list[int]], int]) -> set[str]:
        """The snuffers as they most likely are. `pick` settles a tie."""
        most = max([weight for _, weight in self.weights])
        seats = pick([seats for seats, weight in self.weights if weight > 0.99 * most])
        return {player for seat, player in enumerate(self.players) if seats >> seat & 1}


@lru_cache(maxsize=64)
def public_belief(players: tuple[str, ...], parties: tuple[Party, ...]) -> Belief:
    """What someone who holds no card would believe. All bots start from it, so it is worked out once."""
    if not parties:
        sets = combinations(range(len(players)), SNUFFER_COUNTS[len(players)])
        return Belief(players, [(sum(1 << seat for seat in seats), 1.0) for seats in sets])
    before, party = public_belief(players, parties[:-1]), parties[-1]
    members, ayes, leader = map(before.bits, (party.members, party.ayes, (party.leader,)))
    likelihood = _likelihoods(SNUFFER_COUNTS[len(players)], party.snuffs_needed, party.snuffs)
    return Belief(
        players,
        [
            (
                seats,
                weight
                * likelihood[(seats & members).bit_count(), (seats & ayes).bit_count(), bool(seats & leader)],
            )
            for seats, weight in before.weights
        ],
    )


@cache
def _likelihoods(snuffers: int, needed: int, snuffs: int | None) -> dict[tuple[int, int, bool], float]:
    """Of what became of a party: by the snuffers in it, those who said yes, and whether one named it."""

    def likelihood(aboard: int, ayes: int, has_named: bool) -> float:
        can_fail = aboard >= needed
        suited = ayes if can_fail else snuffers - ayes
        votes = (2 * VOTES_TO_SUIT) ** suited * (2 - 2 * VOTES_TO_SUIT) ** (snuffers - suited)
        naming = NAMES_A_SAFE_PARTY if has_named and not can_fail else 1
        return votes * naming * _chance_of(snuffs, aboard, needed)

    counts = range(snuffers + 1)
    return {
        (aboard, ayes, has_named): likelihood(aboard, ayes, has_named)
        for aboard in counts
        for ayes in counts
        for has_named in (False, True)
    }


def _chance_of(snuffs: int | None, aboard: int, needed: int) -> float:
    if snuffs is None:
        return 1
    if snuffs > aboard:
        return IMPOSSIBLE
    # Too few to put the lantern out would only give themselves away, and those to spare hold back.
    each = SNUFFS * needed / aboard if aboard >= needed else 1 - SNUFFS
    return comb(aboard, snuffs) * each**snuffs * (1 - each) ** (aboard - snuffs)


@lru_cache(maxsize=8)
def public_suspicion(players: tuple[str, ...], parties: tuple[Party, ...]) -> dict[str, float]:
    """Each player's chance of being a snuffer."""
    belief = public_belief(players, parties)
    return {player: 1 - belief.chance_of_fewer((player,), 1) for player in players}
