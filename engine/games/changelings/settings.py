"""Changelings' settings."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta
from msgspec.structs import force_setattr

from engine.rules.cards import Counts, DeckSetting, parse_deck
from engine.rules.game import BaseSettings

# Unless the host says otherwise, a table of up to so many has the shorter talk.
SMALL_TABLE, SHORT_TALK_SECONDS, LONG_TALK_SECONDS = 4, 180, 300
# The default of a setting that is filled in as soon as the settings are made.
_FILLED_IN: Any = UNSET


class Settings(BaseSettings, frozen=True):
    style: Literal["first", "mixed", "custom"] = _FILLED_IN
    # Unless it is empty, it replaces the style's deck. Text is turned into counts.
    deck: DeckSetting = {}
    night: Literal["narrated", "quick"] = "narrated"
    # None suits the head count, and 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.deck, str):
            force_setattr(self, "deck", parse_deck("changelings", self.deck))
        if self.style is _FILLED_IN:
            force_setattr(self, "style", "custom" if self.deck else "first")

    @property
    def own_deck(self) -> Counts:
        assert not isinstance(self.deck, str)
        return self.deck

    def talk_seconds(self, head_count: int) -> int | None:
        if self.day_seconds is None:
            return SHORT_TALK_SECONDS if head_count <= SMALL_TABLE else LONG_TALK_SECONDS
        return self.day_seconds or None
