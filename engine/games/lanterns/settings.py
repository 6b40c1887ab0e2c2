"""The settings of Lanterns."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.rules.deck_game import FILLED_IN, DeckSettings


class Settings(DeckSettings, frozen=True):
    style: Literal["plain", "oracle", "court", "custom"] = FILLED_IN
    # A clock on the naming of a party. None or 0 means no clock.
    talk_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None

    def __post_init__(self) -> None:
        self.fill_in("lanterns", "oracle")
