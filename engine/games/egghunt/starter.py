"""The starter set: the simplest eggs, for a table that is new to the game."""

# The simplest come first. The Fork is ahead of the Hot Potato, which is never dealt without it.
_BY_SIMPLICITY = (
    "golden", "possessed", "sneaky", "love", "chicken", "annoying", "poison", "cleaner", "nosy", "hardboiled",
    "clumsy", "holy", "lawful", "fork", "potato", "magnet", "investeggator", "mimic",
)  # fmt: skip
SMALLEST_SET = 10


def starter_set(head_count: int) -> tuple[str, ...]:
    """Everyone is dealt a different egg, so a bigger table adds the next simplest."""
    return _BY_SIMPLICITY[: max(SMALLEST_SET, head_count)]
