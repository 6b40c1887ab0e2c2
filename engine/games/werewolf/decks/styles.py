"""Which deck each style deals."""

from engine.games.werewolf.decks.chaos import draw_fair_deck
from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.tuning import tuning
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.settings import Settings
from engine.rules.cards import Counts
from engine.rules.chance import chance

_CLASSIC = {role.id: role.classic for role in ROLES.values() if role.classic}


def fixed_deck(settings: Settings, head_count: int) -> Counts | None:
    """It is neither checked nor filled up. None means that the deck is drawn at the deal."""
    if settings.style == "chaos" and not settings.own_deck:
        return None
    return starting_deck(settings, head_count)


def starting_deck(settings: Settings, head_count: int) -> Counts:
    """The deck from which a host starts to build their own. For Chaos, that is Party's."""
    if settings.own_deck:
        return settings.own_deck
    if settings.style in ("party", "chaos"):
        decks = tuning().party
        return decks[min(decks, key=lambda size: abs(size - head_count))]
    return {role: count(settings, head_count) for role, count in _CLASSIC.items()}


def deck_to_deal(settings: Settings, head_count: int, seed: str) -> Counts:
    counts = fixed_deck(settings, head_count) or draw_fair_deck(settings, head_count, chance(seed, "deck"))
    return CARDS.playable(counts, head_count)
