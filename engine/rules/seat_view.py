"""What a game shows: the scene to everyone, and secrets to one player."""

from collections.abc import Sequence

from msgspec import Struct

from engine.rules.events import Event
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt
from engine.wording.lines import Line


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
