"""At Night's settings and state."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.rules.game import BaseSettings
from engine.rules.stages import StagedState

THIEF = "thief"
VILLAGER = "villager"
# The lowest roll of the six-sided die that succeeds.
DIE_NEEDS = 5


class Settings(BaseSettings, frozen=True):
    # None or 0 means no clock.
    day_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = 120
    night: Literal["narrated", "quick"] = "narrated"
    # After each verdict, the table is told who voted for whom.
    clues: bool = False


class Ballot(Struct, frozen=True):
    target: str
    doubled: bool
    token_roll: int


class RoundRecord(Struct, omit_defaults=True):
    """What happened in one round, kept for the clues, the narrator's remarks and the closing story."""

    # The ballots that counted: whom each voter chose, in seat order.
    votes: dict[str, str] = {}
    # The thief would have been out, but for the vote that the police took.
    police_saved_thief: bool = False
    voted_out: str | None = None
    # Whom the thief went to rob, and whether it worked.
    target: str | None = None
    robbed: bool = False
    # Who named the thief as their suspect in a quick night.
    suspicious: tuple[str, ...] = ()
    # Who was out as the day began, and as it ended, if it did.
    out_at_dawn: tuple[str, ...] = ()
    out_at_dusk: tuple[str, ...] | None = None

    @property
    def eliminated(self) -> str | None:
        """The first player to be out in this round."""
        return self.voted_out or (self.target if self.robbed else None)


class State(StagedState, kw_only=True):
    settings: Settings
    thief: str
    alive: list[str]
    tokens: dict[str, int]
    cleared: list[str] = []
    # They left the table, and are out for good.
    gone: list[str] = []
    # They left during the night, and are out at dawn.
    leaving: list[str] = []
    # This round's ballots, and each voter's taps on the token button: an odd number spends one.
    ballots: dict[str, Ballot] = {}
    token_taps: dict[str, int] = {}
    # The calls that are left in this night or the coming one.
    calls: list[str] = field(default_factory=lambda: [THIEF])
    # Tonight's picks, by who made them.
    picks: dict[str, str] = {}
    # The thief's pick that was dropped tonight, because that player left during the call.
    dropped_pick: str | None = None
    # Whom the narrator has just named: for the police's vote, the verdict, a return or a theft.
    named: str | None = None
    # The latest roll of the six-sided die.
    die: int = 0
    # The latest round comes last. A game that was stored as version 1 lacks its earlier rounds.
    history: list[RoundRecord] = []
    # It is set once the game is decided, and shown only after the closing story.
    winning_side: str | None = None

    @property
    def is_night(self) -> bool:
        return self.stage in ("dusk", "call", "sleep", "quick", "dawn", "theft_roll", "theft")

    @property
    def this_round(self) -> RoundRecord:
        return self.history[-1] if self.history else RoundRecord()

    @property
    def last_round(self) -> RoundRecord | None:
        return self.history[-2] if len(self.history) > 1 else None

    @property
    def first_out(self) -> str | None:
        if len(self.history) < self.round:
            return None
        return next((record.eliminated for record in self.history if record.eliminated), None)

    def role(self, player: str) -> str:
        return THIEF if player == self.thief else VILLAGER

    def players_out(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.alive)

    def present(self) -> list[str]:
        return [player for player in self.alive if player not in self.leaving]
