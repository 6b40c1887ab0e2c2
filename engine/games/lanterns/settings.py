"""The settings of Lanterns."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta
from msgspec.structs import force_setattr

from engine.rules.cards import Counts, DeckSetting, parse_deck
from engine.rules.game import BaseSettings

# The default of a setting that is filled in as soon as the settings are made.
_FILLED_IN: Any = UNSET


class Settings(BaseSettings, frozen=True):
    style: Literal["plain", "oracle", "court", "custom"] = _FILLED_IN
    # Unless it is empty, it replaces the style's deck. Text is turned into counts.
    deck: DeckSetting = {}
    # A clock on the naming of a party. None or 0 means no clock.
    talk_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.deck, str):
            force_setattr(self, "deck", parse_deck("lanterns", self.deck))
        if self.style is _FILLED_IN:
            force_setattr(self, "style", "custom" if self.deck else "oracle")

    @property
    def own_deck(self) -> Counts:
        assert not isinstance(self.deck, str)
        return self.deck
