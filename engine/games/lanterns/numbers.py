"""How many snuffers there are, how large each party is, and what it takes to win."""

SIZES = range(5, 11)
SNUFFER_COUNTS = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
PARTY_SIZES = {
    5: (2, 3, 2, 3, 3),
    6: (2, 3, 4, 3, 4),
    7: (2, 3, 3, 4, 4),
    8: (3, 4, 4, 5, 5),
    9: (3, 4, 4, 5, 5),
    10: (3, 4, 4, 5, 5),
}
LANTERNS_TO_WIN = 3
# So many refusals running give the snuffers the game.
MOST_REFUSALS = 5
# From so many players on, this lantern stays dark only if two snuff it.
STURDY_FROM, STURDY_LANTERN = 7, 4


def party_size(head_count: int, lantern: int) -> int:
    """Lanterns are numbered from 1."""
    return PARTY_SIZES[head_count][lantern - 1]


def snuffs_needed(head_count: int, lantern: int) -> int:
    return 2 if head_count >= STURDY_FROM and lantern == STURDY_LANTERN else 1
