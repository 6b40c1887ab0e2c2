"""The deal, and the secret order in which the eggs act."""

from engine.games.egghunt.eggs import KINDS
from engine.rules.chance import chance


def draw_eggs(head_count: int, seed: str) -> list[str]:
    """A different kind for each seat. Every set that the rules allow is as likely as any other."""
    rng = chance(seed, "deal")
    certain = [kind.id for kind in KINDS.values() if kind.dealt == "always"]
    possible = [kind.id for kind in KINDS.values() if kind.dealt == "maybe"]
    while True:
        drawn = certain + rng.sample(possible, head_count - len(certain))
        if all(KINDS[kind].needs in (None, *drawn) for kind in drawn):
            rng.shuffle(drawn)
            return drawn


def draw_order(seed: str) -> list[str]:
    shuffled = chance(seed, "order").sample(list(KINDS), len(KINDS))
    return sorted(shuffled, key=lambda kind: KINDS[kind].priority)
