"""Werewolf's settings and state."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.rules.game import BaseSettings, BaseState

WEREWOLF = "werewolf"
VILLAGER = "villager"
OneOrNone = Annotated[int, Meta(ge=0, le=1)]


class Settings(BaseSettings, frozen=True):
    # None picks a number that suits the head count.
    werewolves: Annotated[int, Meta(ge=0, le=20)] | None = None
    doctor: OneOrNone = 1
    seer: OneOrNone = 1
    night: Literal["narrated", "quick"] = "narrated"
    # None or 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None
    reveal: bool = False
    ghosts_see_all: bool = False


class State(BaseState, kw_only=True):
    settings: Settings
    roles: dict[str, str]
    alive: list[str]
    # "call" and "sleep" are the waking and the settling down of the role in `called`.
    # "results" follows a quick night's picks, so that the last to pick can read what they learnt.
    stage: Literal["deal", "dusk", "call", "sleep", "quick", "results", "day"] = "deal"
    called: str = WEREWOLF
    # Tonight's picks, and today's votes, by who made them.
    picks: dict[str, str] = {}
    votes: dict[str, str] = {}
    attacked: list[str] = []
    protected: list[str] = []
    # They left during the night, and die at dawn.
    leaving: list[str] = []
    # The dead whose role was announced.
    revealed: list[str] = []

    @property
    def is_night(self) -> bool:
        return self.stage != "day"

    def holders(self, role: str) -> list[str]:
        return [player for player in self.players if self.roles[player] == role]

    def present(self) -> list[str]:
        return [player for player in self.alive if player not in self.leaving]
