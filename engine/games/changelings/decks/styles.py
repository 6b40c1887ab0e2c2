"""The deck that each style deals."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from engine.games.changelings.decks.counts import CARDS
from engine.games.changelings.decks.odds import unfairness
from engine.games.changelings.roles import FILLER, ROLES
from engine.games.changelings.settings import Settings
from engine.rules.cards import Counts
from engine.rules.chance import chance
from engine.rules.deck_builder import first_fair

FIRST_DECK = {"werewolf": 2, "seer": 1, "pickpocket": 1, "prankster": 1}
MOST_DRAWS = 200


def fixed_deck(settings: Settings) -> Counts | None:
    """None if it is drawn at the deal."""
    return settings.own_deck or (None if settings.style == "mixed" else FIRST_DECK)


def starting_deck(settings: Settings, head_count: int) -> Counts:
    return fixed_deck(settings) or FIRST_DECK


def deck_to_deal(settings: Settings, head_count: int, seed: str) -> Counts:
    counts = fixed_deck(settings)
    if counts is None:
        draws = islice(random_decks(head_count, chance(seed, "deck")), MOST_DRAWS)
        counts = first_fair(draws, lambda counts: unfairness(counts, head_count), is_sound=_moves_cards)
    return CARDS.playable(counts, head_count)


def random_decks(head_count: int, rng: Random) -> Iterator[Counts]:
    """An endless series, in which every playable deck is as likely as any other."""
    while True:
        counts = {role.id: rng.choice(role.counts) for role in ROLES.values() if role is not FILLER}
        if not CARDS.refusal_of(counts, head_count):
            yield CARDS.without_filler(counts)


def _moves_cards(counts: Counts) -> bool:
    """Without that, everyone would know what they hold."""
    return any(ROLES[role].effect("", ("", "")).swap for role in counts)
