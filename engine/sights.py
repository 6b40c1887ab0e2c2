"""What a game shows: the phase and the scene to everyone, and secrets to one player."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from engine.events import Event
from engine.lines import Line
from engine.prompts import Prompt
from engine.public import PhaseName


class NextButton(Struct, frozen=True):
    label: Line
    # Said at the first press where ending the phase would drop open choices; a second press then ends it.
    warning: Line | None = None


class Phase(Struct, frozen=True):
    name: PhaseName
    # Differs for each phase of a round. With the round, it scopes prompt ids and restarts the clock.
    key: str
    title: Line
    # What to do now, for a living player with nothing to answer.
    hint: Line
    detail: Line | None = None
    # Counted from the end of the announcement. Under ten seconds it is a beat, and its clock is not shown.
    seconds: int | None = None
    # Eyes are shut: the length is fixed, and nothing else is announced.
    secret: bool = False
    # Without one, Next does nothing.
    next: NextButton | None = None

    @property
    def is_beat(self) -> bool:
        return self.seconds is not None and self.seconds < 10 and self.next is None


class Card(Struct, frozen=True):
    # Also names its picture.
    id: str
    name: Line
    text: Line
    facts: tuple[Line, ...] = ()


class Scene(Struct, frozen=True):
    alive: tuple[str, ...]
    # Open votes, by voter, and how many it takes.
    votes: dict[str, str] = {}
    majority: int | None = None
    # A word or two beside a player's name.
    badges: dict[str, Line] = {}
    facts: tuple[Line, ...] = ()
    # A six-sided die that is rolled in this phase.
    die: int | None = None


class Secrets(Struct, frozen=True):
    card: Card | None
    # Further cards, and what else this player knows of how things stand.
    stash: tuple[Card, ...] = ()
    facts: tuple[Line, ...] = ()
    # Shown at once and unasked, for as long as it is here.
    flash: Line | None = None
    # This player may read the recap as it grows.
    sees_recap: bool = False


class Reveal(Struct, frozen=True):
    player: str
    art: str
    text: Line


class Ending(Struct, frozen=True):
    winners: tuple[str, ...]
    headline: Line
    # A row for each player, in the order to show them.
    reveal: tuple[Reveal, ...]


class Award(Struct, frozen=True):
    players: tuple[str, ...]
    title: Line
    reason: Line


class SeatView(Struct, frozen=True):
    """All that one seat knows, before it is put into words. A bot is given nothing else."""

    me: str
    round: int
    phase: Phase
    scene: Scene
    secrets: Secrets
    prompts: tuple[Prompt, ...]
    notes: Sequence[Event]
    log: Sequence[Event]


Setting = bool | int | str | None
OptionKind = Literal["switch", "count", "seconds", "named"]


class Option(Struct, frozen=True):
    """A setting as the menus offer it. It is worded at `<game>.setting.<key>` and `<game>.<key>.<value>`."""

    key: str
    kind: OptionKind
    values: tuple[Setting, ...] = (False, True)


class Lineup(Struct, frozen=True):
    """What the lobby says of a game with given settings and head count."""

    summary: Line
    advice: Line | None = None
