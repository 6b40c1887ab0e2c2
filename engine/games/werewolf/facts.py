"""What bots and awards read in place of words: the facts of events, and the data on cards and choices."""

from msgspec import Struct


class Deck(Struct, frozen=True, tag=True):
    werewolves: int
    has_seer: bool


class NightDeaths(Struct, frozen=True, tag=True):
    players: tuple[str, ...]


class RoleRevealed(Struct, frozen=True, tag=True):
    player: str
    role: str


class Votes(Struct, frozen=True, tag=True):
    """The votes that stood against one player when a day ended."""

    target: str
    voters: tuple[str, ...]


class Reason(Struct, frozen=True, tag=True):
    """A bot gave a reason for its vote. If it claimed to be the seer, it named these players."""

    speaker: str
    accused: str | None = None
    vouched: tuple[str, ...] = ()


class Vision(Struct, frozen=True, tag=True):
    seer: str
    target: str
    is_werewolf: bool


class Protected(Struct, frozen=True, tag=True):
    target: str


class Saved(Struct, frozen=True, tag=True):
    doctor: str


Fact = Deck | NightDeaths | RoleRevealed | Votes | Reason | Vision | Protected | Saved


class Pack(Struct, frozen=True):
    """The data of a werewolf's card."""

    mates: tuple[str, ...]


class PickedBy(Struct, frozen=True):
    """The data of a choice that some of the pack have picked."""

    werewolves: tuple[str, ...]
