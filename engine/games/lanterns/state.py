"""The state of a game of Lanterns. A round is one lantern, however many parties it takes."""

from engine.games.lanterns import numbers
from engine.games.lanterns.facts import Party, Record, refusals_running
from engine.games.lanterns.role import SNUFFERS, Role
from engine.games.lanterns.roles import ROLES
from engine.games.lanterns.settings import Settings
from engine.rules.stages import StagedState
from engine.wording.lines import Line, line


class State(StagedState, kw_only=True):
    settings: Settings
    roles: dict[str, str]
    leader: str
    # Every party that has been voted on, oldest first.
    parties: tuple[Party, ...] = ()
    # The party that is being voted on, or is at its lantern.
    members: tuple[str, ...] = ()
    # The secret answers of the step that is under way.
    answers: dict[str, str] = {}
    # For each lantern that a party has come back from, who snuffed it.
    snuffed_by: list[tuple[str, ...]] = []
    # How many of the party's flames have been shown.
    flames_shown: int = 0
    # The snuffers have been revealed for the last guess, and whom it named.
    is_hunting: bool = False
    guess: str | None = None
    winning_side: str | None = None

    @property
    def heading(self) -> Line:
        if self.is_hunting:
            return Line("lanterns.heading.hunt")
        return line("lanterns.heading.lantern", round=self.round) if self.round else super().heading

    @property
    def party_size(self) -> int:
        return numbers.party_size(len(self.players), self.round)

    @property
    def snuffs_needed(self) -> int:
        return numbers.snuffs_needed(len(self.players), self.round)

    @property
    def refusals(self) -> int:
        return refusals_running(self.parties)

    @property
    def is_last_chance(self) -> bool:
        return self.refusals == numbers.MOST_REFUSALS - 1

    @property
    def record(self) -> Record:
        return Record(self.players, self.parties, self.members)

    @property
    def snuffers(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if self.role(player).side == SNUFFERS)

    @property
    def hunted(self) -> str | None:
        return next((player for player in self.players if self.role(player).is_hunted), None)

    @property
    def guesser(self) -> str:
        return next(player for player in self.players if self.role(player).makes_the_guess)

    def role(self, player: str) -> Role:
        return ROLES[self.roles[player]]

    def seen_by(self, player: str) -> tuple[str, ...]:
        """In seat order, so that the order tells no roles apart."""
        sees = self.role(player).sees
        return tuple(other for other in self.players if other != player and sees(self.role(other)))
