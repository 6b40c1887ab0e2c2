"""All that the speaker, the OLED and the log are ever given. Nothing here can hold a secret."""

from typing import Literal

from msgspec import Struct

PhaseName = Literal["lobby", "deal", "night", "day", "vote", "over"]
Button = Literal["next", "select", "back"]
Bed = Literal["night", "crickets"]
Cue = Literal[
    "chime", "click", "join", "card", "dusk", "dawn", "howl", "gavel", "dice", "tick",
    "crack", "fuse", "bang", "win-village", "win-werewolves", "win-thief", "win-egghunt",
]  # fmt: skip

MAX_VOLUME = 10


class Utterance(Struct, frozen=True):
    """A line for the narrator, after its cue. Without parts it is a cue alone, to be played at once."""

    number: int
    text: str = ""
    # The text as it is said, cut at each name or value, so that every piece can be rendered ahead.
    parts: tuple[str, ...] = ()
    cue: Cue | None = None
    # Greetings and the like: if still queued when a line that matters arrives, they are dropped.
    chatter: bool = False


class Soundscape(Struct, frozen=True):
    bed: Bed | None
    volume: int
    game: str
    # As they will appear in Utterance.parts.
    names: tuple[str, ...]
    # The game lasts days, so the box keeps quiet in the small hours.
    unattended: bool


class Countdown(Struct, frozen=True):
    """`seconds` were left at `since` on the monotonic clock. Without `since` it stands still."""

    seconds: float
    since: float | None = None
    speed: float = 1.0

    def left(self, now: float) -> float:
        if self.since is None:
            return self.seconds
        return max(0.0, self.seconds - (now - self.since) * self.speed)


class Hotspot(Struct, frozen=True):
    name: str
    password: str
    full: bool = False


class Link(Struct, frozen=True):
    """How guests reach the box."""

    url: str = ""
    # Set while the box runs its own Wi-Fi.
    hotspot: Hotspot | None = None
    # The box manages its own Wi-Fi, so the menus offer to change it.
    switchable: bool = False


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


class Panel(Struct, frozen=True, kw_only=True):
    """What the OLED shows. Names in it keep to Latin-1."""

    phase: PhaseName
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
    clock: Countdown | None = None
    paused: bool = False
    # Open votes, most first, and how many it takes.
    tally: tuple[tuple[str, int], ...] = ()
    majority: int | None = None
    die: int | None = None
    odds: OddsPanel | None = None
    # A warning or a request. It covers all else, the menu too.
    notice: str = ""
    menu: MenuPanel | None = None
    # The join code was asked for. The lobby shows it unasked.
    join_code: bool = False
    link: Link = Link()
    # What is wrong with the box, a short sentence each.
    faults: tuple[str, ...] = ()


class PowerOff(Struct, frozen=True):
    pass


class SwitchNetwork(Struct, frozen=True):
    hotspot: bool


class JoinWifi(Struct, frozen=True):
    name: str
    password: str


# What the table asks of the machine that it runs on.
Order = PowerOff | SwitchNetwork | JoinWifi
