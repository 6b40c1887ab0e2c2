"""What a role is made of."""

from collections.abc import Callable

from msgspec import Struct

from engine.games.werewolf.facts import Fact
from engine.games.werewolf.state import Settings, State
from engine.rules.events import Outbox
from engine.wording.lines import Line


class Finding(Struct, frozen=True):
    """What a pick reveals: the line for a person, and the fact for a bot."""

    line: Line
    fact: Fact


class Role(Struct, frozen=True, kw_only=True):
    """Its wording is at `werewolf.role.<id>`, and likewise under `card`, `ask`, `say.wake` and so on."""

    id: str
    # The kind of its prompt when it is called.
    verb: str = "pick"
    # How many are in the deck for a head count.
    count: Callable[[Settings, int], int]
    # The length of its call; without one, it picks only in a quick night.
    seconds: int | None = None
    may_pick: Callable[[State, str, str], bool] = lambda state, player, target: player != target
    # Its holders know each other, and see each other's picks.
    pack: bool = False
    # Given the player and their pick, it says what they learn at once. Such a pick is final.
    learn: Callable[[State, str, str], Finding] | None = None
    # Turns the holders' picks into effects, when the call ends.
    settle: Callable[[State, dict[str, str], Outbox], None]
