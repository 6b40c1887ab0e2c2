"""What a role is made of. Each is a file in `roles/`."""

from collections.abc import Callable

from msgspec import Struct

from engine.rules.tableau import Place, centre

VILLAGE, WEREWOLVES, TANNER = "village", "werewolves", "tanner"
CENTRE = (centre(1), centre(2), centre(3))

# The role that lies at each place.
Layout = dict[Place, str]


class Way(Struct, frozen=True):
    """A way to use a power: so many other players, or so many centre cards.

    Its question is worded at `changelings.ask.<id>`. Where a role has several, each is offered as
    `changelings.way.<id>`.
    """

    id: str
    count: int = 1
    in_centre: bool = False


class Effect(Struct, frozen=True):
    """What a power does. Its user is told all of it, and the looks come before the swap."""

    looks: tuple[Place, ...] = ()
    swap: tuple[Place, Place] | None = None


class Role(Struct, frozen=True, kw_only=True):
    id: str
    team: str = VILLAGE
    # How many a deck may hold, and a role that has to be in the deck with it.
    counts: tuple[int, ...] = (0, 1)
    needs: str | None = None
    # How long its call lasts. A role without a call sleeps through the night.
    seconds: int = 0
    # It learns which other players were dealt this role.
    meets: str | None = None
    # It may use one of these, unless it has met someone.
    ways: tuple[Way, ...] = ()
    # It cannot pass, so a pick that is not made is drawn.
    must_act: bool = False
    # Given its player and their picks. It is not asked of a role that has ways, and has passed.
    effect: Callable[[str, tuple[Place, ...]], Effect] = lambda player, picks: Effect()
    # The village has to put a holder of this card out.
    is_werewolf: bool = False
    # If its holder is out, so is the player whom they voted for.
    takes_vote_along: bool = False

    @property
    def most_picks(self) -> int:
        return max((way.count for way in self.ways), default=0)
