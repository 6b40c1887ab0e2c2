"""The guests, the settings and the match of one evening. It is stored: see `engine.table.state.records`."""

from typing import Any, Literal

from msgspec import Struct

from engine.rules.events import Event
from engine.rules.options import StoredSetting
from engine.rules.tableau import Tableau
from engine.table.state.emblems import Emblem
from engine.wording.lines import Line

PauseReason = Literal["idleness", "disk", "vote_again"]


class Seat(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    kind: Literal["person", "bot"]
    say_as: str = ""
    sitting_out: bool = False
    # If that is because it is their turn, the number of the deal that came before.
    out_in_turn_after: int | None = None
    # The number of the latest deal that they sat out in turn.
    last_sat_out: int = 0
    # The hash of the PIN that opens it on a shared phone, if it has one.
    pin: str = ""
    # The id of its person, from the first deal on.
    person: str = ""
    games: int = 0
    wins: int = 0
    # The one that they have chosen, until their person's record has it.
    emblem: Emblem | None = None

    @property
    def is_bot(self) -> bool:
        return self.kind == "bot"


class Phone(Struct, frozen=True):
    """A browser or a script. It is known by its key: the hash of its cookie, and of a page's public key."""

    language: str
    seats: tuple[str, ...]
    # A remote phone's personal code, which moves its seats to another browser.
    code: str = ""
    # The host has cut it from the call and the chat.
    is_cut: bool = False

    @property
    def is_shared(self) -> bool:
        return len(self.seats) > 1


class TurnsTaken(Struct, frozen=True, omit_defaults=True):
    """How far the shared phones have gone round in one phase."""

    phase: str = ""
    done: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()


class Peek(Struct, frozen=True):
    """How often a seat on a shared phone has been opened out of turn in this game, and when it last was."""

    count: int
    last: Line


class Proposal(Struct, frozen=True):
    # The prompt's id, which names its phase.
    prompt: str
    choices: tuple[str, ...]


class Match(Struct, frozen=True):
    game: str
    # The game's own state type. It is never changed in place: each step makes a new one.
    state: Any
    # The names as they were at the deal, since a player who leaves is still spoken of.
    names: dict[str, str]
    # It is false once the game's teaching has been skipped.
    coaching: bool
    unattended: bool
    # The person in each seat that is not a bot's, as they were at the deal.
    people: dict[str, str] = {}
    paused: bool = False
    # Why the box paused by itself, if it did.
    paused_for: PauseReason | None = None
    # The last round in which people were seen to play.
    active_round: int = 0
    # In a game without nights, how many clocks have run out since then.
    idle_clocks: int = 0
    # The phase that has been open for as long as its Next asks.
    may_cut_short: str = ""
    # By seat, what has been picked so far of a choice that is made in the open.
    proposals: dict[str, Proposal] = {}
    # What bots will say of their secret answers, once this phase has shown them.
    held_reasons: tuple[Event, ...] = ()
    # The clock saves this on its own schedule. Saved with each action, it would show when someone acted.
    seconds_left: float | None = None
    # What is left of each clock that several phases of this round share, by its name.
    shared_clocks: dict[str, float] = {}
    # The lines that opened this phase, to be said again after a pause.
    announcement: tuple[Event, ...] = ()
    # While eyes are shut, the languages that the calls are made in, as they stood at dusk.
    night_languages: tuple[str, ...] = ()
    turns: TurnsTaken = TurnsTaken()
    peeks: dict[str, Peek] = {}
    # By key, the language that a phone had before it changed it with eyes shut. Its traffic keeps the sizes
    # of that one, or a listener would learn that its owner was awake.
    apparent_languages: dict[str, str] = {}
    # It goes up on each beat of a secret phase, so that there is something to save when nobody has acted.
    beats: int = 0


class Party(Struct):
    game: str
    seats: dict[str, Seat] = {}
    # By key. Every person's seat is on exactly one phone, and a bot's is on none.
    phones: dict[str, Phone] = {}
    # By seat, those that are worn tonight, a leaver's too while they are shown. It is replaced whole.
    emblems: dict[str, Emblem] = {}
    seats_given: int = 0
    host: str | None = None
    locked: bool = False
    clock_percent: int = 100
    # How long the evening has left, if the host has said.
    minutes_left: int | None = None
    # By game, the settings that the host has chosen.
    settings: dict[str, dict[str, StoredSetting]] = {}
    deals: int = 0
    # By game, how many have been played to the end this evening.
    finished: dict[str, int] = {}
    # It goes up whenever the log is started afresh or cut, so that a page knows to fetch it again.
    log_id: int = 0
    match: Match | None = None
    # In the lobby, the game that has just ended.
    last_match: Match | None = None
    # The key of the page that the host has approved as the room's camera.
    room_camera: str = ""
    has_had_people: bool = False
    # The invitation's token when the evening was put away. Its remote guests are let in while that holds.
    link: str = ""


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """A public line, with all that it takes to word it in any language."""

    line: Line
    spoken: bool
    variant: int = 0
    # The names of the seats that it mentions, as they were then.
    names: dict[str, str] = {}
    # Its heading, if it is part of a game.
    heading: Line | None = None
    # What the box says in its place, if that is only for those in the room.
    in_the_room: Line | None = None
    # What the screens show while it is said.
    tableau: Tableau | None = None


class ChatMessage(Struct, frozen=True):
    line: Line
    # The seats that its writer's voice would have reached.
    readers: tuple[str, ...]
    # It was not written among the pack or the dead.
    is_open: bool
    # Its writer's seat, if that was stored.
    writer: str = ""
