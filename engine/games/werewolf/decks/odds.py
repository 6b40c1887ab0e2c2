"""A deck's odds at once, from a logistic model that was fitted to games between clever bots."""

from collections.abc import Mapping
from functools import cache
from math import exp, log

from engine.games.werewolf.decks.counts import without_filler
from engine.games.werewolf.decks.tuning import tuning
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.settings import Counts, Settings
from engine.games.werewolf.state import ALONE, VILLAGE, WEREWOLVES

# A deck is fair if the village's share is no further than this from a half.
FAIR_MARGIN = 0.05


def features(counts: Counts, head_count: int, settings: Settings) -> dict[str, float]:
    """The terms for a playable deck. A card counts for more at a small table, or against a small pack."""
    cards = without_filler(counts)
    pack, smallness = sum(count for role, count in cards.items() if ROLES[role].in_pack), 10 / head_count
    terms = {
        "always": 1.0,
        "smallness": smallness,
        "log of head count": log(head_count),
        "log of pack": log(pack),
        "log of pack, by smallness": log(pack) * smallness,
        # How many verdicts the village can get wrong, if every night and day costs a life.
        "log of spare days": log((head_count - 2 * pack + 1) // 2),
        "log of lead": log(head_count - 2 * pack),
        "even, by smallness": smallness * (head_count % 2 == 0),
    }
    rules = (f"night {settings.night}", f"day {settings.day}", f"first night {settings.first_night}")
    for name, count in (cards | dict.fromkeys(rules, 1) | {"reveal": bool(settings.reveal)}).items():
        by_smallness, by_pack, if_even = _terms_of(name)
        terms[name] = count
        terms[by_smallness] = count * smallness
        terms[by_pack] = count / pack
        terms[if_even] = count * smallness * (head_count % 2 - 0.5)
    return terms


@cache
def _terms_of(name: str) -> tuple[str, str, str]:
    return f"{name}, by smallness", f"{name}, by pack", f"{name}, if even"


def _chance(weights: Mapping[str, float], terms: Mapping[str, float]) -> float:
    return 1 / (1 + exp(-sum([weights.get(name, 0.0) * value for name, value in terms.items()])))


def village_share(counts: Counts, head_count: int, settings: Settings) -> float:
    """Of the games that the village or the werewolves win."""
    return _chance(tuning().village, features(counts, head_count, settings))


def can_others_win(counts: Counts) -> bool:
    return any(count and (ROLES[role].wins_alone or ROLES[role].sides) for role, count in counts.items())


def estimate(counts: Counts, head_count: int, settings: Settings) -> dict[str, float]:
    """Each camp's share of the games. Lovers count with the roles that are on their own."""
    village = village_share(counts, head_count, settings)
    if not can_others_win(counts):
        return {VILLAGE: village, WEREWOLVES: 1 - village}
    others = _chance(tuning().others, features(counts, head_count, settings))
    return {VILLAGE: village * (1 - others), WEREWOLVES: (1 - village) * (1 - others), ALONE: others}


def unfairness(counts: Counts, head_count: int, settings: Settings) -> float:
    return abs(village_share(counts, head_count, settings) - 0.5)
