"""What the table brings to a deal: its earlier games, and how much teaching it wants."""

from typing import Literal

from msgspec import Struct

# Of a line that teaches. "short" is what the table needs to keep step, and "full" is all the rest.
Level = Literal["full", "short"]
Teaching = Literal["full", "short", "off"]


class Occasion(Struct, frozen=True, omit_defaults=True):
    """All of it is public."""

    # Someone who is dealt in has never finished this game, or the host has asked for all the teaching.
    has_newcomers: bool = False
    # How many games of this kind the table has finished this evening.
    games_played: int = 0
    # Of the last game, if it was of this kind: who won, and who was out first.
    last_winners: tuple[str, ...] = ()
    last_first_out: tuple[str, ...] = ()
    # What everyone who is dealt in has learnt from `Ending.lessons`.
    lessons: tuple[str, ...] = ()
    teaching: Teaching = "full"

    def teaches(self, level: Level) -> bool:
        return self.teaching in ("full", level)

    def coaches(self, level: Level) -> bool:
        """Whether `Outbox.coach` says a line of this level."""
        return self.has_newcomers and self.teaches(level)
