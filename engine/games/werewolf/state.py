"""How a game of Werewolf stands."""

from typing import Literal

from msgspec import Struct, field

from engine.games.werewolf.settings import Settings
from engine.rules.finale import Highlight
from engine.rules.stages import StagedState
from engine.wording.lines import Line

# The two big teams. Each role on its own is a team too, named by the role's id, and those share a camp.
VILLAGE, WEREWOLVES, ALONE = "village", "werewolves", "alone"
LOVERS = "lovers"
# The name of the pack's call, and the cause of its victims' deaths.
PACK = "pack"
# Other causes of death. A role that kills adds its own, worded at `werewolf.recap.died.<cause>`.
VERDICT, GRIEF, LEFT = "verdict", "grief", "left"

# The parts of a round, in order, after the game's opening. Each has one or more stages.
Part = Literal["opening", "dusk", "night", "dawn", "day", "evening"]
# A whole deck: a role for each player, in the order of the roles.
Cards = tuple[str, ...]
# What each player picked, by the id of the power.
Picks = dict[str, dict[str, str]]


def camp_of(team: str) -> str:
    return team if team in (VILLAGE, WEREWOLVES) else ALONE


class Hand(Struct, omit_defaults=True):
    """All that one player is."""

    dealt: str
    role: str
    team: str
    # The role whose call they answer.
    call: str
    in_pack: bool = False
    # The others of the pack whom they have met.
    mates: tuple[str, ...] = ()
    lover: str | None = None
    # Whatever roles need to remember. A mark's value is the player whom it is about, or empty.
    marks: dict[str, str] = {}
    # The uses that are left, by the id of the power.
    charges: dict[str, int] = {}
    # They have met their own goal, and will join the winners.
    has_won: bool = False
    cause_of_death: str | None = None
    # They have been told something since everyone last held their card.
    has_news: bool = False
    # They have held their card in this moment for news, and have been told nothing since.
    is_up_to_date: bool = False
    # As a ghost: the round of their last guess, and how many messages they have sent.
    guessed_in: int = 0
    messages_sent: int = 0

    def spend(self, power: str) -> None:
        assert self.charges[power] > 0
        self.charges[power] -= 1


class Night(Struct, omit_defaults=True):
    # These four follow from public facts. The first of the calls is the one that is being made.
    calls: list[str] = []
    steps: int = 0
    may_hold_back: bool = False
    # They left during the night, and die at dawn.
    leaving: list[str] = []
    # How many players the pack attacks, and who they are once it has chosen.
    attacks: int = 1
    victims: list[str] | None = None
    picks: Picks = {}
    # Each player's answers in the simultaneous turn, and the suspect of each whose first step was idle.
    answers: dict[str, list[str]] = {}
    suspects: dict[str, str] = {}
    # What each player's turn showed them. It is kept only if the night is settled before dawn, for its news.
    results: dict[str, Line | None] | None = None


class Day(Struct, omit_defaults=True):
    # Open votes and hidden ballots, by voter.
    votes: dict[str, str] = {}
    ballots: dict[str, str] = {}
    # The hidden vote that is under way has been given more time.
    was_reminded: bool = False
    on_trial: str | None = None
    acquitted: list[str] = []
    # Those who go to a run-off.
    tied: list[str] = []
    # How the latest ballot came out.
    result: tuple[Line, ...] = ()
    condemned: str | None = None
    condemned_by: tuple[str, ...] = ()
    is_over: bool = False
    ended_without_verdict: bool = False
    # The jury has just spared the accused, and its vote may yet be repeated.
    is_spared: bool = False
    # What the narrator has remarked on, so that it is said only once.
    remarks: list[str] = []


class State(StagedState, kw_only=True):
    settings: Settings
    deck: Cards
    hands: dict[str, Hand]
    alive: list[str]
    part: Part = "opening"
    stage: str = "opening"
    # From nightfall until the night's effects settle.
    night: Night | None = None
    last_picks: Picks = {}
    # Today or, by night, yesterday.
    day: Day = field(default_factory=Day)

    # The queue of deaths: who is about to die and of what, and the dead who have yet to take a last act.
    dying: dict[str, str] = {}
    last_acts: list[str] = []
    ghosts: tuple[str, ...] = ()
    ghost_chat: list[Line] = []
    # Ghosts who see all have been told to keep their eyes open.
    are_ghosts_watching: bool = False
    # The pack's attacks in the coming night, beyond the usual one.
    extra_attacks: int = 0

    # What the whole table knows.
    shown_roles: dict[str, str] = {}
    shown_camps: dict[str, str] = {}
    # What a vote counts for, where that is not one.
    weights: dict[str, int] = {}
    # The name by which a role is called, where that is not its id.
    call_names: dict[str, str] = {}
    first_out: tuple[str, ...] = ()
    quiet_nights: int = 0
    # What the narrator has yet to teach.
    untaught: list[str] = []

    # By public facts, someone may have been sent news since everyone last held their card.
    is_news_due: bool = False
    dead_at_dusk: tuple[str, ...] = ()
    # Who has yet to hold their card in a moment for news.
    unread: list[str] = []
    highlights: list[Highlight] = []
    winning_side: str | None = None

    @property
    def is_night(self) -> bool:
        return self.part in ("opening", "dusk", "night")

    @property
    def nights_fallen(self) -> int:
        """A round begins at dusk, and the game can end before its night does."""
        return self.round - (self.part == "dusk")

    @property
    def tonight(self) -> Night:
        assert self.night
        return self.night

    def holders(self, role: str) -> list[str]:
        """The living and the dead, in seat order."""
        return [player for player, hand in self.hands.items() if hand.role == role]

    def present(self) -> list[str]:
        """The living, without those who have left in the night."""
        if self.night and self.night.leaving:
            return [player for player in self.alive if player not in self.night.leaving]
        return self.alive

    def others(self, player: str) -> list[str]:
        return [other for other in self.present() if other != player]

    def living_pack(self) -> list[str]:
        return [player for player in self.present() if self.hands[player].in_pack]

    def pick(self, player: str, power: str) -> str | None:
        picks = self.tonight.picks.get(player)
        return picks.get(power) if picks else None

    def are_mixed_lovers(self, player: str) -> bool:
        """Whether the player has a lover on another team."""
        hand = self.hands[player]
        return hand.lover is not None and self.hands[hand.lover].team != hand.team
