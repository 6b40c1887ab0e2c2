"""Werewolf's settings. A style fills in those that the host has left alone."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from engine.rules.cards import Count
from engine.rules.deck_game import FILLED_IN, DeckSettings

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


class Settings(DeckSettings, frozen=True):
    style: Literal["classic", "party", "chaos", "custom"] = FILLED_IN
    # These three adjust the Classic deck. None picks a number that suits the head count.
    werewolves: Count | None = None
    doctor: _OneOrNone = 1
    seer: _OneOrNone = 1
    night: Literal["narrated", "brisk", "quick"] = FILLED_IN
    day: Literal["majority", "trial", "ballot"] = FILLED_IN
    # None or 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None
    reveal: bool | Literal["team"] = FILLED_IN
    last_words: bool = FILLED_IN
    first_night: Literal["kill", "peaceful"] = "kill"
    spare_first_victim: bool = FILLED_IN
    doctor_self: bool = True
    doctor_repeat: bool = True
    ghosts_see_all: bool = False

    def __post_init__(self) -> None:
        self.fill_in("werewolf", "classic")
        for key, value in STYLES[self.style].items():
            if getattr(self, key) is FILLED_IN:
                force_setattr(self, key, value)
