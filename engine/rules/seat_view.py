"""What a game shows: the scene to everyone, and secrets to one player."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.rules.board import Pin
from engine.rules.events import Event
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt
from engine.rules.track import Track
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
    # Open votes, by voter, and how many it takes. A vote is for a player, or for `ballots.NOBODY`.
    votes: dict[str, str] = {}
    majority: int | None = None
    # A word or two beside a player's name.
    badges: dict[str, Line] = {}
    facts: tuple[Line, ...] = ()
    # A six-sided die that is rolled in this phase.
    die: int | None = None
    # What each player's vote counts for, where that is not one.
    weights: dict[str, int] = {}
    # Who is on trial, or has just been condemned.
    accused: str | None = None
    # Who has the floor. The rest are muted.
    speaker: str | None = None
    # The dead who keep each other company. Nobody joins them while their death may still bring another.
    ghosts: tuple[str, ...] = ()
    track: Track | None = None
    # The claims that are pinned, oldest first, for as long as there is a board.
    board: tuple[Pin, ...] | None = None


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
    # What to do now, in place of the phase's hint. It shows on the open screen.
    hint: Line | None = None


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
