"""What outlives a restart. A change here is a change of the stored format: see `engine.runtime.store`."""

from typing import Any

from msgspec import Struct

from engine.rules.events import Event
from engine.rules.options import Setting

MAX_VOLUME = 10


class Seat(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    # The hash of its phone's cookie. A bot has none.
    key: str | None
    say_as: str = ""
    sitting_out: bool = False
    # The games that this guest has played to the end, and so needs no coaching in.
    knows: tuple[str, ...] = ()
    games: int = 0
    wins: int = 0

    @property
    def is_bot(self) -> bool:
        return self.key is None


class Match(Struct, frozen=True):
    game: str
    # The game's own state type. Never changed in place: each step makes a new one.
    state: Any
    # As at the deal, since a player's name outlasts their seat.
    names: dict[str, str]
    coaching: bool
    unattended: bool
    paused: bool = False
    # Noted on the clock's own schedule. Noting it at each action would show, after a restart, when that was.
    seconds_left: float | None = None
    # The lines that opened this phase, to be said again after a pause.
    announcement: tuple[Event, ...] = ()


class Party(Struct):
    game: str
    seats: dict[str, Seat] = {}
    seats_given: int = 0
    host: str | None = None
    locked: bool = False
    clock_percent: int = 100
    # By game, the settings that the host has chosen.
    settings: dict[str, dict[str, Setting]] = {}
    # None until it is changed from the configured one.
    volume: int | None = None
    # How often each line has been said, which picks its next variant.
    times_said: dict[str, int] = {}
    deals: int = 0
    match: Match | None = None


class Remark(Struct, frozen=True):
    """An entry of the public log, in the words that were used."""

    text: str
    spoken: bool


class Record(Struct):
    """The party, and all that has happened since the last deal. The two lists only grow until the next."""

    party: Party
    events: list[Event] = []
    remarks: list[Remark] = []
