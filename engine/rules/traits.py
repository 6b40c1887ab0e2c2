"""What kind of game it is. The table and the conformance suite follow from this, and never from its id."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.options import Setting

Settings = TypeVar("Settings", bound=Struct)


class When(Struct, frozen=True):
    """One of the game's settings has this value."""

    setting: str
    value: Setting

    def holds(self, settings: Struct) -> bool:
        return bool(getattr(settings, self.setting) == self.value)

    def applied(self, settings: Settings) -> Settings:
        return replace(settings, **{self.setting: self.value})


class EyesShut(Struct, frozen=True, kw_only=True):
    # How to play without, which the table falls back on when some phones are shared and others are not.
    unless: When
    # The keys, or sections of keys, that `Outbox.call` is given. The voice renders them ahead of the night.
    script: tuple[str, ...]

    def renders(self, key: str) -> bool:
        return key in self.script or key.rpartition(".")[0] in self.script


class Traits(Struct, frozen=True, kw_only=True):
    """Each says that it can happen under some settings. What is not declared never does."""

    nights: bool = False
    # Players go out, though they have not left the table.
    deaths: bool = False
    # A game can last three rounds or more.
    many_rounds: bool = False
    eyes_shut: EyesShut | None = None
    # Votes are cast by a show of hands.
    open_votes: bool = False
    # Players are asked for text.
    text: bool = False
    # The game runs for days, with nobody beside the box.
    days_unattended: When | None = None
    # Players act in secret while the table talks, so the box saves on every beat.
    secret_moves_by_day: bool = False
    # The scene has a track.
    track: bool = False
    # Players pin claims on a board.
    board: bool = False
    # A game that everyone has played to its end can have no winner.
    nobody_may_win: bool = False
    # A leaver is still prompted, and the table has a bot answer.
    bots_replace_leavers: bool = False

    def shuts_eyes(self, settings: Struct) -> bool:
        return self.eyes_shut is not None and not self.eyes_shut.unless.holds(settings)

    def with_eyes_open(self, settings: Settings) -> Settings:
        return self.eyes_shut.unless.applied(settings) if self.eyes_shut else settings
