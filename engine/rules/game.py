"""What a game has to provide. `engine.rules.play` runs one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from engine.rules.decks import DeckChange, DeckGrid
from engine.rules.events import Event, Outbox
from engine.rules.fit import Fit
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option, Setting
from engine.rules.phases import Phase, period
from engine.rules.prompts import Prompt
from engine.rules.results import Award, Ending, Reveal
from engine.rules.seat_view import Card, Scene, SeatView, Secrets
from engine.rules.tableau import Tableau
from engine.rules.traits import Traits
from engine.wording.lines import Line


class BaseSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """Every field has a default."""


class BaseState(Struct, kw_only=True):
    """Plain data that survives a trip through JSON."""

    seed: str
    # In seat order, the dead included.
    players: tuple[str, ...]
    round: int = 0
    # Who has yet to tap Got it, and who has left the table. `engine.rules.play` keeps both lists.
    unready: list[str] = []
    left: list[str] = []
    ending: Ending | None = None
    # `engine.rules.play` sets it after `deal`, and before `introduce`.
    occasion: Occasion = Occasion()

    @property
    def is_night(self) -> bool:
        return False

    @property
    def heading(self) -> Line:
        """What the log, notes, recap and peeks put this moment under. A game without days has its own."""
        return period(self.round, self.is_night)

    def stayers(self) -> list[str]:
        """The players, living or dead, who have not left the table. Only they can win."""
        return [player for player in self.players if player not in self.left]


class Slide(Struct, frozen=True):
    """One screen of a newcomer's tour: up to four pictures, by their names, over a sentence or two."""

    pictures: tuple[str, ...]
    text: Line


class Practice(Struct, frozen=True):
    """A pick among the players that counts for nothing, and what it would have done in a game."""

    question: Line
    outcome: Line


class Guide(Struct, frozen=True):
    """The rules, a paragraph to a line, and the cards that can be in play."""

    rules: tuple[Line, ...]
    cards: tuple[Card, ...]
    # What a newcomer's phone shows in the lobby.
    tour: tuple[Slide, ...] = ()
    practice: Practice | None = None


class Move(Struct, frozen=True):
    prompt: str
    choice: str = ""
    # Said aloud, at once or when a phase of turns ends, so it may rest only on what the bot would tell all.
    reason: Line | None = None
    # What other bots learn from the reason, as one of the game's `fact_type`.
    fact: Any = None
    # In place of `choice`, for a prompt that takes several.
    choices: tuple[str, ...] = ()


# A policy is a bot. It is asked repeatedly during a phase, and returns None when it has nothing to change.
Policy = Callable[[SeatView, Random], Move | None]

Settings = TypeVar("Settings", bound=BaseSettings)
State = TypeVar("State", bound=BaseState)


class Game(ABC, Generic[Settings, State]):
    """Rules only: no clock, no names, no I/O, and no chance but what `state.seed` gives.

    Methods that take an outbox change the state in place, and the others only read it.
    The catalogue holds `<id>.title`, `<id>.tagline` and `<id>.ended_early`.
    """

    id: ClassVar[str]
    sizes: ClassVar[range]
    traits: ClassVar[Traits]
    # Without it, the lobby never suggests the game.
    fit: ClassVar[Fit | None] = None
    # The sides whose odds the lobby shows, each worded at `<id>.side.<side>`.
    sides: ClassVar[tuple[str, ...]] = ()
    # "random" and "clever".
    policies: ClassVar[Mapping[str, Policy]]
    # The union of the tagged structs that its events carry as `fact`. Their names and fields are stored.
    fact_type: ClassVar[Any] = None
    # The keys of the choices that can share a screen with players' names, such as "Nobody". No guest may
    # take one as a name.
    beside_names: ClassVar[tuple[str, ...]] = ()
    # For a game whose deck the host can build: the setting, and its value, under which that deck is dealt.
    own_deck: ClassVar[tuple[str, Setting] | None] = None
    settings_type: type[Settings]
    state_type: type[State]

    @abstractmethod
    def options(self, head_count: int) -> tuple[Option, ...]:
        """All of them, whether or not they apply just now."""

    @abstractmethod
    def lineup(self, settings: Settings, head_count: int) -> Lineup:
        """Raises a Refusal if these settings cannot be played by so many."""

    def suggestion(self, settings: Settings, head_count: int, occasion: Occasion) -> Line | None:
        """What the lobby suggests trying next, given what the table has played."""
        return None

    def with_setting(
        self, chosen: Mapping[str, object], key: str, value: Setting, head_count: int
    ) -> dict[str, object]:
        """The table's chosen settings, once a menu has changed one of them."""
        return {**chosen, key: value}

    def deck_grid(self, settings: Settings, head_count: int) -> DeckGrid | None:
        """For a game whose deck the host can build. Never refuses, because a deck is built card by card."""
        return None

    def fairer_deck(self, settings: Settings, head_count: int) -> DeckChange | None:
        """The smallest change that makes the deck fair. None if it is fair already, or cannot be played."""
        return None

    @abstractmethod
    def guide(self, settings: Settings, head_count: int) -> Guide:
        """Never refuses, because the lobby shows it before the table is full."""

    def settings_as_dealt(self, state: State) -> Settings | None:
        """For the guide, where the deal draws something public that the settings left open."""
        return None

    @abstractmethod
    def deal(self, players: tuple[str, ...], settings: Settings, seed: str) -> State: ...

    @abstractmethod
    def introduce(self, state: State, out: Outbox) -> None:
        """Tell the story while the players look at their cards."""

    @abstractmethod
    def begin(self, state: State, out: Outbox) -> None:
        """Open round 1."""

    @abstractmethod
    def phase(self, state: State) -> Phase:
        """Asked only between `begin` and the ending, like `prompts`."""

    @abstractmethod
    def prompts(self, state: State, player: str) -> tuple[Prompt, ...]: ...

    def prompted(self, state: State) -> Sequence[str]:
        """Everyone who may have a prompt that bears on the game. The fewer, the faster it is simulated."""
        return state.players

    def awake_together(self, state: State) -> tuple[str, ...]:
        """In an eyes-shut call, the players who may see each other. It is a secret from everyone else."""
        return ()

    def empty_call(self, state: State) -> Prompt | None:
        """In an eyes-shut call, the question as it would be if nobody living held the role.

        A screen that the whole table shares shows it, so that an empty call looks like any other.
        It follows from public facts alone. Between calls there is none.
        """
        return None

    @abstractmethod
    def answer(self, state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
        """The reply is one of the prompt's choices, or text within its limit. It cannot be refused."""

    def answer_several(
        self, state: State, player: str, prompt: Prompt, replies: tuple[str, ...], out: Outbox
    ) -> None:
        """For a prompt whose `pick` is above one. A minor choice stands alone, and goes to `answer`."""
        raise NotImplementedError

    @abstractmethod
    def close(self, state: State, out: Outbox) -> None:
        """The phase's clock ran out, Next ended it, or everyone has taken their turn."""

    def vote_again(self, state: State, out: Outbox) -> None:
        """In a phase that has a `vote`: undo it, and open it again under a new key. No draw may change."""
        raise NotImplementedError

    @abstractmethod
    def leave(self, state: State, player: str, out: Outbox) -> None:
        """A player, living or dead, has left the table: at any time from the deal (round 0) to the ending."""

    @abstractmethod
    def end_early(self, state: State, out: Outbox) -> tuple[Reveal, ...]:
        """Stop play at any time from the deal on, and return every player's row of the reveal."""

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    def tableau(self, state: State) -> Tableau:
        """What stays on the TV between the narrator's lines, besides the scene. It is public."""
        return Tableau()

    @abstractmethod
    def secrets(self, state: State, player: str) -> Secrets: ...

    @abstractmethod
    def side(self, state: State, player: str) -> str:
        """What this player's win counts towards in a simulation."""

    def sides_dealt(self, state: State) -> tuple[str, ...]:
        """The sides that could win this game: `sides`, and any that its cards add."""
        return self.sides

    @abstractmethod
    def awards(self, state: State, recap: Sequence[Event]) -> tuple[Award, ...]: ...

    def unattended(self, settings: Settings) -> bool:
        """Whether the game runs for days, with nobody beside the box."""
        when = self.traits.days_unattended
        return when is not None and when.holds(settings)


AnyGame = Game[Any, Any]
