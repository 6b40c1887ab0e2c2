"""Werewolf's settings. A style fills in those that the host has left alone."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta
from msgspec.structs import force_setattr

from engine.rules.cards import Count, Counts, DeckSetting, parse_deck
from engine.rules.game import BaseSettings

_OneOrNone = Annotated[int, Meta(ge=0, le=1)]

_PLAIN = {
    "night": "narrated",
    "day": "majority",
    "reveal": False,
    "last_words": False,
    "spare_first_victim": False,
}
_LIVELY = {"night": "brisk", "day": "trial", "reveal": True, "last_words": True, "spare_first_victim": True}
STYLES = {"classic": _PLAIN, "party": _LIVELY, "chaos": _LIVELY, "custom": _PLAIN}
# The default of a setting that is filled in as soon as the settings are made.
_FILLED_IN: Any = UNSET


class Settings(BaseSettings, frozen=True):
    style: Literal["classic", "party", "chaos", "custom"] = _FILLED_IN
    # Unless it is empty, it replaces the style's deck. Text is turned into counts.
    deck: DeckSetting = {}
    # These three adjust the Classic deck. None picks a number that suits the head count.
    werewolves: Count | None = None
    doctor: _OneOrNone = 1
    seer: _OneOrNone = 1
    night: Literal["narrated", "brisk", "quick"] = _FILLED_IN
    day: Literal["majority", "trial", "ballot"] = _FILLED_IN
    # None or 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None
    reveal: bool | Literal["team"] = _FILLED_IN
    last_words: bool = _FILLED_IN
    first_night: Literal["kill", "peaceful"] = "kill"
    spare_first_victim: bool = _FILLED_IN
    doctor_self: bool = True
    doctor_repeat: bool = True
    ghosts_see_all: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.deck, str):
            force_setattr(self, "deck", parse_deck("werewolf", self.deck))
        if self.style is _FILLED_IN:
            force_setattr(self, "style", "custom" if self.deck else "classic")
        for key, value in STYLES[self.style].items():
            if getattr(self, key) is _FILLED_IN:
                force_setattr(self, key, value)

    @property
    def own_deck(self) -> Counts:
        assert not isinstance(self.deck, str)
        return self.deck
