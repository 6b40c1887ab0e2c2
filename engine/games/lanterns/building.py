"""For a host who builds a deck. Its odds come from a model that `scripts/tune_lanterns.py` fits."""

import math
from functools import cache
from pathlib import Path

import msgspec

from engine.games.lanterns.decks import CARDS, chosen_cards
from engine.games.lanterns.role import KEEPERS, SNUFFERS
from engine.games.lanterns.roles import ROLES, plain_card
from engine.games.lanterns.settings import Settings
from engine.rules.cards import Counts
from engine.rules.deck_builder import DeckBuilder
from engine.wording.lines import Line

TUNING = Path(__file__).with_name("tuning.json")


def features(counts: Counts, head_count: int) -> list[str]:
    """The more there are to hide among, the more the oracle is worth, so it has a weight for each size."""
    roles = [ROLES[role] for role in CARDS.without_filler(counts)]
    has_hunt = any(role.is_hunted for role in roles)
    others = [role.id for role in roles if not (role.is_hunted or role.makes_the_guess)]
    return [f"{head_count} players{' and a hunt' * has_hunt}", *others]


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(TUNING.read_bytes(), type=dict[str, float])


def keepers_share(counts: Counts, head_count: int) -> float:
    """Of the games between clever bots."""
    return 1 / (1 + math.exp(-sum(_weights()[feature] for feature in features(counts, head_count))))


def _odds(counts: Counts, head_count: int, settings: Settings) -> dict[str, float]:
    share = keepers_share(counts, head_count)
    return {KEEPERS: share, SNUFFERS: 1 - share}


BUILDER = DeckBuilder(
    cards=CARDS,
    shelf=[(plain_card(role.id), Line(f"lanterns.side.{role.side}")) for role in ROLES.values()],
    start=chosen_cards,
    odds=_odds,
    unfairness=lambda counts, head_count, settings: abs(keepers_share(counts, head_count) - 0.5),
    addable=[role for role in ROLES if not CARDS.fills_up(role)],
)
