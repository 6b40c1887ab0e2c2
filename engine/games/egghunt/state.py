"""Egghunt's settings and state."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from engine.games.egghunt.facts import Fact
from engine.games.egghunt.words import Note
from engine.rules.cues import Cue
from engine.rules.game import BaseSettings
from engine.rules.stages import StagedState
from engine.rules.tableau import Tableau
from engine.wording.lines import Line

# Where a spent egg goes. "choice" lets its owner name a player, the poorest or the richest.
Passing = Literal["named", "choice", "poorest", "random"]
Part = Literal["ability", "target", "egg", "heir"]
Trade = Literal["swap", "give"]


class Settings(BaseSettings, frozen=True):
    pace: Literal["table", "forum"] = "table"
    eggs: Literal["all", "starter"] = "all"


class Egg(Struct, omit_defaults=True, eq=False):
    """One egg in play. It keeps all of this when it changes hands."""

    id: str
    kind: str
    points: int
    # None means no limit.
    uses: int | None = None
    times_spent: int = 0
    # For the Golden Egg: who made each use, and who may not make another.
    users: list[str] = []
    barred: list[str] = []
    last_used_round: int = 0
    # The `State.moment` at whose end it explodes.
    fuse: int | None = None
    # A disguised Mimic's copy of the egg that it replaced. Its owner sees this false egg.
    mask: "Egg | None" = None
    # Overrides its kind's way of passing, once.
    passes: Passing | None = None

    @property
    def shown(self) -> "Egg":
        return self.mask or self

    @property
    def spent(self) -> bool:
        return self.uses == 0


class Plan(Struct, omit_defaults=True):
    """A player's draft, which can be changed until the night ends, or by day until it is done."""

    using: bool = False
    # In the order given, so that Back can undo the latest.
    picks: dict[Part, str] = {}
    # The question on the screen, if it is about something other than using the egg.
    side_question: Literal["hold", "bequeath"] | None = None
    # Who gets each egg that was spent before tonight.
    heirs: dict[str, str] = {}
    done: bool = False

    def drop_use(self) -> None:
        self.using, self.picks = False, {}


class Poisoning(Struct, frozen=True):
    poisoner: str
    fatal_round: int


class Nest(Struct, omit_defaults=True):
    """One player's eggs, and the rest of their private state."""

    dealt: str
    # The held egg and the collection, in the order gained.
    eggs: list[Egg] = []
    held_id: str | None = None
    will: str = ""
    poisoning: Poisoning | None = None
    plan: Plan = field(default_factory=Plan)
    # These count the player's own doings in this phase. `steps` keeps their prompt keys fresh.
    steps: int = 0
    offers_made: int = 0
    messages_sent: int = 0

    @property
    def held(self) -> Egg | None:
        return self.egg(self.held_id)

    def egg(self, egg_id: str | None) -> Egg | None:
        for egg in self.eggs:
            if egg.id == egg_id:
                return egg
        return None

    def hold(self, egg: Egg | None) -> None:
        self.held_id = egg.id if egg else None
        self.plan.drop_use()


class Offer(Struct, frozen=True):
    trade: Trade
    to: str


class Speech(Struct, frozen=True, omit_defaults=True):
    line: Line
    cue: Cue | None = None
    fact: Fact | None = None
    tableau: Tableau | None = None


class Announcement(Struct):
    """One piece of the news at dusk or dawn: what the screens show, and what the narrator says."""

    detail: Line
    # Screens show this player as living until this announcement is made.
    victim: str | None = None
    speech: list[Speech] = []


class State(StagedState, kw_only=True):
    settings: Settings
    nests: dict[str, Nest]
    alive: list[str]
    # The kinds of egg, in the secret order in which they act.
    order: list[str]
    # In the order cast, because the last vote of a majority, the hammer, wins the victim's egg.
    votes: dict[str, str] = {}
    # The day is over, and waits a moment for its dusk, in case the vote is to be repeated.
    are_votes_in: bool = False
    offers: dict[str, Offer] = {}
    trades_today: int = 0
    # The latest messages of this phase's chat, and the living player who hears the dead tonight.
    chat: list[Line] = []
    medium: str | None = None
    last_death_round: int = 0
    # Only two were alive when this day began, so the game ends with this round.
    is_duel: bool = False

    # The news of a day or night that has ended, the one being made first. Until the last is over, phones
    # show the nests as they were, and the notes wait.
    announcements: list[Announcement] = []
    nests_on_show: dict[str, Nest] = {}
    waiting_notes: list[tuple[str, Note]] = []

    # These are public, and the narrator remarks on them.
    first_out: tuple[str, ...] = ()
    hammers: dict[str, int] = {}
    quiet_nights: int = 0
    # These are secret, and are kept for the closing story: each attacker's victims, and the first episode
    # of each kind, in the order that they happened.
    night_kills: dict[str, list[str]] = {}
    episodes: dict[str, Line] = {}
    episode_tableaus: dict[str, Tableau] = {}

    @property
    def is_decided(self) -> bool:
        """The narrator is leading up to the winners."""
        return self.stage in ("story", "scores")

    @property
    def is_night(self) -> bool:
        return self.stage != "day"

    @property
    def moment(self) -> int:
        """Counts days and nights together: day 1 is 2, night 1 is 3, and so on."""
        return 2 * self.round + (self.stage != "day")

    def others(self, player: str) -> list[str]:
        return [other for other in self.alive if other != player]

    def owned_eggs(self) -> Iterator[tuple[str, Egg]]:
        return ((player, egg) for player in self.players for egg in self.nests[player].eggs)

    def scoring_eggs(self, player: str) -> list[Egg]:
        nest = self.nests[player]
        return nest.eggs if player in self.alive else [egg for egg in nest.eggs if egg.id != nest.held_id]

    def score(self, player: str) -> int:
        return sum(egg.points for egg in self.scoring_eggs(player))

    def clear_the_table(self) -> None:
        """Forgets all that belongs to one day or night."""
        self.medium, self.trades_today = None, 0
        self.votes, self.offers, self.chat = {}, {}, []
        for nest in self.nests.values():
            nest.plan = Plan()
            nest.steps = nest.offers_made = nest.messages_sent = 0
