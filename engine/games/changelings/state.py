"""Changelings' state. It keeps the deal and the picks, and where the cards lie follows from those."""

from engine.games.changelings.role import Layout, Role
from engine.games.changelings.roles import ROLES
from engine.games.changelings.settings import Settings
from engine.rules.board import Pinboard
from engine.rules.cards import Counts
from engine.rules.stages import StagedState
from engine.rules.tableau import Place
from engine.wording.lines import Line


class State(StagedState, kw_only=True):
    settings: Settings
    # It is public, and in the order of the roles.
    deck: Counts
    dealt: Layout
    # The calls that are left, and the roles whose players have been told whom they meet, and what they see.
    calls: list[str] = []
    woken: list[str] = []
    shown: list[str] = []
    # Each player's replies in the night so far, and the picks that count. A pass has none.
    replies: dict[str, list[str]] = {}
    picks: dict[str, tuple[Place, ...]] = {}
    # Who has yet to read the result of a quick night.
    unread: list[str] = []
    is_morning: bool = False
    board: Pinboard
    ballots: dict[str, str] = {}
    # How many of the night's scenes have been replayed. It is None until the votes are counted.
    replayed: int | None = None

    @property
    def is_night(self) -> bool:
        return bool(self.round) and not self.is_morning

    @property
    def heading(self) -> Line:
        if not self.round:
            return super().heading
        part = "night" if self.is_night else "day" if self.replayed is None else "reveal"
        return _HEADINGS[part]

    def role_of(self, player: str) -> Role:
        """The role that they act as."""
        return ROLES[self.dealt[player]]

    def dealt_as(self, role: str) -> list[str]:
        return [player for player in self.players if self.dealt[player] == role]


_HEADINGS = {part: Line(f"changelings.heading.{part}") for part in ("night", "day", "reveal")}
