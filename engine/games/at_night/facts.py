"""What bots and awards read in place of words: the facts of events, and the data of a seat's secrets."""

from msgspec import Struct


class PoliceSpared(Struct, frozen=True, tag=True):
    player: str


class Voted(Struct, frozen=True, tag=True):
    voter: str
    target: str
    # It is 2 if a token was spent.
    weight: int


class Robbed(Struct, frozen=True, tag=True):
    thief: str


class Returned(Struct, frozen=True, tag=True):
    player: str


class Clue(Struct, frozen=True, tag=True):
    voters: tuple[str, ...]
    target: str


Fact = Clue | PoliceSpared | Voted | Robbed | Returned


class Tokens(Struct, frozen=True):
    """The data of a seat's secrets."""

    count: int
