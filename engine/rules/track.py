"""A track is a game's public progress: a short row of stops, and all that has been tried so far."""

from enum import StrEnum

from msgspec import Struct

from engine.wording.lines import Line


class StopState(StrEnum):
    LIT = "lit"
    DARK = "dark"


class Stop(Struct, frozen=True):
    # The number that is written on it.
    size: int
    # None until it has been played.
    state: StopState | None
    # All of that in words, for a screen reader and the track's sheet.
    label: Line


class PastEntry(Struct, frozen=True):
    """Something that was tried, in words and as the players who had a part in it."""

    heading: Line
    text: Line
    details: tuple[Line, ...] = ()
    # Who put it forward, whom they picked, and how everyone voted.
    by: str | None = None
    picked: tuple[str, ...] = ()
    ayes: tuple[str, ...] = ()
    noes: tuple[str, ...] = ()
    # What became of its stop, if it got that far.
    state: StopState | None = None


class Strikes(Struct, frozen=True):
    """A count that ends the game at its limit."""

    count: int
    limit: int


class Track(Struct, frozen=True):
    title: Line
    # The OLED has room for seven.
    stops: tuple[Stop, ...]
    # A few words that are always beside it.
    note: Line | None = None
    # Oldest first. They are on show on the TV, and a tap away on a phone.
    past: tuple[PastEntry, ...] = ()
    # The note puts them into words.
    strikes: Strikes | None = None
    # The parts of a stop's result, while they are told one at a time. One that is still to come is None.
    marks: tuple[StopState | None, ...] = ()
    # The place of the stop that is being played, from 0.
    current: int | None = None
