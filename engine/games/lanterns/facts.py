"""What bots and awards read in place of words: the facts of events, and the data of cards and prompts."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.lanterns.numbers import snuffs_needed


class Party(Struct, frozen=True, tag=True):
    """A party that has been voted on. All of it is public, and its players are in seat order."""

    lantern: int
    leader: str
    members: tuple[str, ...]
    ayes: tuple[str, ...]
    noes: tuple[str, ...]
    # How many snuffed its lantern, once that has been told.
    snuffs: int | None = None

    @property
    def is_approved(self) -> bool:
        return len(self.ayes) > len(self.noes)

    @property
    def snuffs_needed(self) -> int:
        return snuffs_needed(len(self.ayes) + len(self.noes), self.lantern)

    @property
    def is_dark(self) -> bool:
        return self.snuffs is not None and self.snuffs >= self.snuffs_needed

    @property
    def is_lit(self) -> bool:
        return self.snuffs is not None and self.snuffs < self.snuffs_needed


class Went(Struct, frozen=True, tag=True):
    """A party has come back from its lantern."""

    members: tuple[str, ...]
    snuffed_by: tuple[str, ...]
    is_lit: bool


class Guessed(Struct, frozen=True, tag=True):
    player: str
    is_right: bool


Fact = Party | Went | Guessed


class Sight(Struct, frozen=True):
    """The data of a card: the players whom it shows."""

    players: tuple[str, ...]


class Record(Struct, frozen=True):
    """The data of a prompt: what the whole table has seen."""

    players: tuple[str, ...]
    parties: tuple[Party, ...]
    # The party that is being voted on, or is at its lantern.
    members: tuple[str, ...]


def refusals_running(parties: Sequence[Party]) -> int:
    return next((count for count, party in enumerate(reversed(parties)) if party.is_approved), len(parties))
