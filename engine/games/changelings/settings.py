"""Changelings' settings."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.rules.deck_game import FILLED_IN, DeckSettings

# Unless the host says otherwise, a table of up to so many has the shorter talk.
SMALL_TABLE, SHORT_TALK_SECONDS, LONG_TALK_SECONDS = 4, 180, 300


class Settings(DeckSettings, frozen=True):
    style: Literal["first", "mixed", "custom"] = FILLED_IN
    night: Literal["narrated", "quick"] = "narrated"
    # None suits the head count, and 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None

    def __post_init__(self) -> None:
        self.fill_in("changelings", "first")

    def talk_seconds(self, head_count: int) -> int | None:
        if self.day_seconds is None:
            return SHORT_TALK_SECONDS if head_count <= SMALL_TABLE else LONG_TALK_SECONDS
        return self.day_seconds or None
