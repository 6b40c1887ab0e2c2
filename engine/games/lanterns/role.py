"""What a role is. Each is a file in `roles/`, whose docstring says what it knows."""

from collections.abc import Callable

from msgspec import Struct

KEEPERS, SNUFFERS = "keepers", "snuffers"


class Role(Struct, frozen=True, kw_only=True):
    """It is worded at `lanterns.role`, `card`, `count` and `say.coach_role`, each under its id."""

    id: str
    side: str
    # How many a deck may hold, and a role that has to be in the deck with it.
    counts: tuple[int, ...] = (0, 1)
    needs: str | None = None
    # Whether its card shows the holder of another role. It never says which role that is.
    sees: Callable[["Role"], bool] = lambda other: False
    # What the card calls those players, worded at `lanterns.sight.<sight>`.
    sight: str = "nobody"
    # A role that it might expect to see, and does not. Its card says so if that is in the deck.
    blind_spot: str | None = None
    # The snuffers win if the last guess names it.
    is_hunted: bool = False
    makes_the_guess: bool = False
    # To the acolyte it looks like the oracle.
    seems_wise: bool = False
    is_hidden_from_the_oracle: bool = False
    is_hidden_from_allies: bool = False


def is_an_ally(other: Role) -> bool:
    """Whom a snuffer sees."""
    return other.side == SNUFFERS and not other.is_hidden_from_allies
