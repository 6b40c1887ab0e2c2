"""All that the OLED is given. Nothing here can hold a secret."""

from msgspec import Struct

from engine.rules.phases import PhaseName, Sky
from engine.rules.track import StopState
from engine.table.state.countdown import Countdown
from engine.table.state.link import Link
from engine.wording.languages import DEFAULT_LANGUAGE


class MenuPanel(Struct, frozen=True):
    title: str
    # Each row is a label and its current value, which may be empty.
    rows: tuple[tuple[str, str], ...]
    cursor: int


class OddsPanel(Struct, frozen=True):
    """From simulated play."""

    # Each side and its share of wins, from 0 to 1. Empty in a game that has no sides.
    sides: tuple[tuple[str, float], ...]
    minutes: int
    lopsided: bool


class SuggestionPanel(Struct, frozen=True):
    title: str
    head_count: int
    minutes: int


class Panel(Struct, frozen=True, kw_only=True):
    """What the OLED shows."""

    # The language of the text here, in which the OLED adds its own few words.
    language: str = DEFAULT_LANGUAGE
    phase: PhaseName
    sky: Sky = Sky.DAY
    game: str
    # "Werewolf" in the lobby, "Night 2" in play, "The village wins" at the end.
    title: str
    # "Needs 2 more" in the lobby, "Doctor" during a call; may be empty.
    detail: str = ""
    # What Next will do, in at most 14 characters; with `hold`, it has to be held.
    next: str
    hold: bool = False
    # Those seated in the lobby, those awaited at the deal, the living in play, the winners at the end.
    names: tuple[str, ...] = ()
    # In the lobby, how many seats are away.
    away: int = 0
    locked: bool = False
    clock: Countdown | None = None
    paused: bool = False
    # Open votes, most first, and how many it takes.
    tally: tuple[tuple[str, int], ...] = ()
    majority: int | None = None
    die: int | None = None
    # Each stop's number and state, and the few words beside them.
    track: tuple[tuple[int, StopState | None], ...] = ()
    track_current: int | None = None
    track_note: str = ""
    track_marks: tuple[StopState | None, ...] = ()
    odds: OddsPanel | None = None
    # A game that would suit the table better than the chosen one.
    suggestion: SuggestionPanel | None = None
    # A warning or a request. It covers all else, the menu too.
    notice: str = ""
    menu: MenuPanel | None = None
    # The join code was asked for. The lobby always shows it.
    join_code: bool = False
    link: Link = Link()
    # What is wrong with the box, a short sentence each.
    faults: tuple[str, ...] = ()
