"""What bots and awards read in place of words: the facts of events, and the data on cards and prompts.

A fact that only one role reads is in that role's file.
"""

from msgspec import Struct


class Deck(Struct, frozen=True, tag=True):
    """What follows from the public deck."""

    pack: int
    # How many players believe that they have visions.
    visionaries: int
    # An honest player may report a vision that a revealed card seems to disprove.
    visions_mislead: bool = False
    # Someone whom the pack did not attack may die in the night.
    others_kill: bool = False


class NightDeaths(Struct, frozen=True, tag=True):
    players: tuple[str, ...]


class Revealed(Struct, frozen=True, tag=True):
    player: str
    with_werewolves: bool


class Votes(Struct, frozen=True, tag=True):
    """The votes that stood against one player when a day or a trial ended."""

    target: str
    voters: tuple[str, ...]


class Reason(Struct, frozen=True, tag=True):
    """A bot gave a reason for its vote, or pleaded for itself."""

    speaker: str
    is_plea: bool = False


class Claim(Struct, frozen=True, tag=True):
    """A bot claimed to have had visions of these players."""

    speaker: str
    accused: str | None = None
    vouched: tuple[str, ...] = ()


class Vision(Struct, frozen=True, tag=True):
    player: str
    target: str
    is_werewolf: bool


class Saved(Struct, frozen=True, tag=True):
    """This player stopped an attack that would have killed, and its target lived until dawn."""

    player: str


class JoinedPack(Struct, frozen=True, tag=True):
    player: str


class Guessed(Struct, frozen=True, tag=True):
    """A ghost who did not know the pack named one of it."""

    ghost: str


SHARED_FACTS = (Deck, NightDeaths, Revealed, Votes, Reason, Claim, Vision, Saved, JoinedPack, Guessed)


class CardData(Struct, frozen=True):
    """What a card tells its holder."""

    with_werewolves: bool
    in_pack: bool
    has_visions: bool
    # The players whom it names: the rest of the pack, or those of `Role.knows`.
    named: tuple[str, ...]
    lover: str | None


class Question(Struct, frozen=True):
    """The data of a prompt: the power or act that it is for, if it is for one."""

    power: str | None
    may_hold_back: bool = False
    # Where several powers share the step: each one's id, with the names that go to it.
    shared: tuple[tuple[str, tuple[str, ...]], ...] = ()


class PickedBy(Struct, frozen=True):
    """The data of a choice that some of the pack have picked."""

    werewolves: tuple[str, ...]
