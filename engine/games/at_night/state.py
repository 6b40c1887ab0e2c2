"""At Night's settings and state."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.rules.game import BaseSettings, BaseState

THIEF = "thief"
VILLAGER = "villager"
# The lowest roll of the six-sided die that succeeds.
DIE_NEEDS = 5

# In the order of a round. A quick night stands in for dusk, call and sleep.
Stage = Literal[
    "deal", "day", "vote", "police", "verdict", "help_roll", "help",
    "dusk", "call", "sleep", "quick", "dawn", "theft_roll", "theft",
]  # fmt: skip


class Settings(BaseSettings, frozen=True):
    # None or 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = 120
    night: Literal["narrated", "quick"] = "narrated"


class Ballot(Struct, frozen=True):
    target: str
    doubled: bool
    token_roll: int


class State(BaseState, kw_only=True):
    settings: Settings
    thief: str
    alive: list[str]
    tokens: dict[str, int]
    stage: Stage = "deal"
    cleared: list[str] = []
    # They left the table, and are out for good.
    gone: list[str] = []
    # They left during the night, and are out at dawn.
    leaving: list[str] = []
    # This round's ballots, and each voter's taps on the token button: an odd number spends one.
    ballots: dict[str, Ballot] = {}
    token_taps: dict[str, int] = {}
    # Tonight's picks, by who made them.
    picks: dict[str, str] = {}
    # The thief's pick that was dropped tonight, because that player left during the call.
    dropped_pick: str | None = None
    # Whom the narrator has just named: for the police's vote, the verdict, a return or a theft.
    named: str | None = None
    # The latest roll of the six-sided die.
    die: int = 0

    @property
    def is_night(self) -> bool:
        return self.stage in ("dusk", "call", "sleep", "quick", "dawn", "theft_roll", "theft")

    def role(self, player: str) -> str:
        return THIEF if player == self.thief else VILLAGER

    def present(self) -> list[str]:
        return [player for player in self.alive if player not in self.leaving]
