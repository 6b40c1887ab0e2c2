"""An estimate of a deck's odds between clever bots. `scripts.tune_changelings` fits it to simulated games."""

from functools import cache
from itertools import combinations
from math import exp
from pathlib import Path

import msgspec

from engine.games.changelings.role import TANNER, VILLAGE, WEREWOLVES
from engine.games.changelings.roles import FILLER, ROLES
from engine.rules.cards import Counts

TUNING = Path(__file__).with_name("tuning.json")


def features(counts: Counts, head_count: int) -> dict[str, float]:
    """Each card and each pair of cards counts, and most count for more at a small table.

    A card of which every deck has one, as the werewolf is, counts only from the second.
    """
    cards = [r.id for r in ROLES.values() if r is not FILLER and counts.get(r.id, 0) > r.is_werewolf]
    smallness = 6 / head_count - 1
    found = {f"{head_count} players": 1.0}
    for card in cards:
        found |= {card: 1, f"{card}, small": smallness, f"{card}, smallest": head_count == 3}
    return found | {f"{one} and {other}": 1 for one, other in combinations(cards, 2)}


@cache
def _weights() -> dict[str, dict[str, float]]:
    return msgspec.json.decode(TUNING.read_bytes(), type=dict[str, dict[str, float]])


def _chance(model: str, counts: Counts, head_count: int) -> float:
    weights = _weights()[model]
    score = sum(weights.get(name, 0) * value for name, value in features(counts, head_count).items())
    return 1 / (1 + exp(-score))


def estimate(counts: Counts, head_count: int) -> dict[str, float]:
    """Each side's share of the games that have a winner. A win beside the tanner is the village's."""
    village = _chance(VILLAGE, counts, head_count)
    if not any(count and ROLES[role].team == TANNER for role, count in counts.items()):
        return {VILLAGE: village, WEREWOLVES: 1 - village}
    tanner = _chance(TANNER, counts, head_count)
    return {VILLAGE: village * (1 - tanner), WEREWOLVES: (1 - village) * (1 - tanner), TANNER: tanner}


def unfairness(counts: Counts, head_count: int) -> float:
    return abs(_chance(VILLAGE, counts, head_count) - 0.5)
