"""What a game shows: the scene to everyone, and secrets to one player."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.rules.events import Event
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt
from engine.wording.lines import Line


class Card(Struct, frozen=True):
    # The card's picture has the same name.
    id: str
    name: Line
    text: Line
    facts: tuple[Line, ...] = ()
    # What `facts` tells a person, as a struct of the game's own, for bots.
    data: Any = None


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
    # Shown on the open screen, without holding the card, so a neighbour may see it.
    flash: Line | None = None
    # This player may read the recap as it grows.
    sees_recap: bool = False
    # What the lines above tell a person, as a struct of the game's own, for bots.
    data: Any = None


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
