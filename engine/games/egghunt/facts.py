"""What bots and awards read in place of words: the facts of events, and the data on cards and prompts."""

from typing import Literal

from msgspec import Struct

Cause = Literal["lynch", "attack", "poison", "blast", "leaving"]


class Killed(Struct, frozen=True, tag=True):
    killer: str
    cause: Cause


class Survived(Struct, frozen=True, tag=True):
    """The player's held egg kept them alive."""

    player: str


class Saved(Struct, frozen=True, tag=True):
    healer: str


class Offered(Struct, frozen=True, tag=True):
    player: str


class Traded(Struct, frozen=True, tag=True):
    players: tuple[str, str]


class Theft(Struct, frozen=True, tag=True):
    thief: str
    victim: str


class ScaredOff(Struct, frozen=True, tag=True):
    target: str


class NoFork(Struct, frozen=True, tag=True):
    target: str


class Sensed(Struct, frozen=True, tag=True):
    target: str
    magnetic: bool


class Checked(Struct, frozen=True, tag=True):
    target: str
    # The group or the honesty of the target's held egg.
    reading: str


Fact = Killed | Survived | Saved | Offered | Traded | Theft | ScaredOff | NoFork | Sensed | Checked


class EggStatus(Struct, frozen=True):
    """The data of an egg's card."""

    points: int
    # None if they are unlimited or hidden.
    uses: int | None
    # Its owner cannot use it now, though it has a power.
    idle: bool = False
    burning: bool = False


class Health(Struct, frozen=True):
    """The data of a seat's secrets."""

    poisoned: bool


class EggChoice(Struct, frozen=True):
    """The data of a choice that stands for an egg."""

    kind: str


class Aiming(Struct, frozen=True):
    """The data of the prompt that asks for an ability's target."""

    ability: str
