"""The deal, and the secret order in which the eggs act."""

from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.kind import Kind
from engine.games.egghunt.starter import starter_set
from engine.games.egghunt.state import Settings
from engine.rules.chance import chance


def kinds_in_use(settings: Settings, head_count: int) -> list[Kind]:
    """The kinds that may turn up, which everyone knows. Those that are never dealt are always among them."""
    allowed = starter_set(head_count) if settings.eggs == "starter" else KINDS
    return [kind for kind in KINDS.values() if kind.id in allowed or kind.dealt == "never"]


def draw_eggs(settings: Settings, head_count: int, seed: str) -> list[str]:
    """A different kind for each seat. Every set that the rules allow is as likely as any other."""
    rng = chance(seed, "deal")
    kinds = kinds_in_use(settings, head_count)
    certain = [kind.id for kind in kinds if kind.dealt == "always"]
    possible = [kind.id for kind in kinds if kind.dealt == "maybe"]
    while True:
        drawn = certain + rng.sample(possible, head_count - len(certain))
        if all(KINDS[kind].needs in (None, *drawn) for kind in drawn):
            rng.shuffle(drawn)
            return drawn


def draw_order(seed: str) -> list[str]:
    shuffled = chance(seed, "order").sample(list(KINDS), len(KINDS))
    return sorted(shuffled, key=lambda kind: KINDS[kind].priority)
