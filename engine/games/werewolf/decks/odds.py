"""A deck's odds at once, from a logistic model that was fitted to games between clever bots."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import exp, log

from engine.games.werewolf.decks.counts import CARDS, pack_size
from engine.games.werewolf.decks.tuning import tuning
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import ALONE, VILLAGE, WEREWOLVES
from engine.rules.cards import Counts

_Rules = tuple[tuple[str, int], ...]


def features(counts: Counts, head_count: int, settings: Settings) -> dict[str, float]:
    """The terms for a playable deck."""
    cards, pack = CARDS.without_filler(counts), pack_size(counts)
    terms = _table_terms(head_count, pack, _rules(settings))
    for role, count in cards.items():
        terms |= _card_terms(role, count, head_count, pack)
    return terms


def _rules(settings: Settings) -> _Rules:
    """The rules that the model weighs, each as if it were a card."""
    named = (f"night {settings.night}", f"day {settings.day}", f"first night {settings.first_night}")
    return (*((name, 1) for name in named), ("reveal", bool(settings.reveal)))


def _table_terms(head_count: int, pack: int, rules: _Rules) -> dict[str, float]:
    smallness = 10 / head_count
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
    for name, count in rules:
        terms |= _card_terms(name, count, head_count, pack)
    return terms


def _card_terms(name: str, count: int, head_count: int, pack: int) -> dict[str, float]:
    """A card counts for more at a small table, or against a small pack."""
    smallness = 10 / head_count
    return {
        name: count,
        f"{name}, by smallness": count * smallness,
        f"{name}, by pack": count / pack,
        f"{name}, if even": count * smallness * (head_count % 2 - 0.5),
    }


def _score(weights: Mapping[str, float], terms: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0.0) * value for name, value in terms.items()])


def _chance(score: float) -> float:
    return 1 / (1 + exp(-score))


@lru_cache(maxsize=64)
def _scores(head_count: int, pack: int, rules: _Rules) -> tuple[float, dict[str, float]]:
    """The village's score at such a table, and what each card adds to it."""
    weights = tuning().village
    cards = {role: _score(weights, _card_terms(role, 1, head_count, pack)) for role in ROLES}
    return _score(weights, _table_terms(head_count, pack, rules)), cards | {CARDS.filler: 0.0}


def scales(head_count: int, settings: Settings) -> Callable[[Counts], float]:
    """`village_share` for one table, where many decks are to be weighed."""
    rules = _rules(settings)

    def weigh(counts: Counts) -> float:
        table, cards = _scores(head_count, pack_size(counts), rules)
        return _chance(table + sum([cards[role] * count for role, count in counts.items()]))

    return weigh


def forget_the_model() -> None:
    """For when tuning.json has been rewritten."""
    tuning.cache_clear()
    _scores.cache_clear()


def village_share(counts: Counts, head_count: int, settings: Settings) -> float:
    """Of the games that the village or the werewolves win."""
    return scales(head_count, settings)(counts)


def can_others_win(counts: Counts) -> bool:
    return any(count and (ROLES[role].wins_alone or ROLES[role].sides) for role, count in counts.items())


def estimate(counts: Counts, head_count: int, settings: Settings) -> dict[str, float]:
    """Each camp's share of the games. Lovers count with the roles that are on their own."""
    village = village_share(counts, head_count, settings)
    if not can_others_win(counts):
        return {VILLAGE: village, WEREWOLVES: 1 - village}
    others = _chance(_score(tuning().others, features(counts, head_count, settings)))
    return {VILLAGE: village * (1 - others), WEREWOLVES: (1 - village) * (1 - others), ALONE: others}


def unfairness(counts: Counts, head_count: int, settings: Settings) -> float:
    return abs(village_share(counts, head_count, settings) - 0.5)
