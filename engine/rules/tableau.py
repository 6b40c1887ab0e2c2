"""A tableau is a public picture of the table, which the TV draws on its circle of players."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from engine.rules.phases import Sky
from engine.wording.lines import Line

# A player's id, or a place in the centre.
Place = str


def centre(number: int) -> Place:
    """The places in the centre are numbered from 1, left to right."""
    return f"centre-{number}"


class Deed(StrEnum):
    """What an arrow stands for. Each has its own colour and its own line."""

    VOTE = "vote"
    HARM = "harm"
    HELP = "help"
    LOOK = "look"
    # These two point both ways.
    BOND = "bond"
    TRADE = "trade"


class Arrow(Struct, frozen=True):
    source: Place
    target: Place
    deed: Deed = Deed.VOTE


def arrows_to(target: Place, sources: Iterable[Place], deed: Deed = Deed.VOTE) -> tuple[Arrow, ...]:
    return tuple(Arrow(source, target, deed) for source in sources)


class Face(Struct, frozen=True):
    """A card that lies face up."""

    at: Place
    art: str
    name: Line


class Tableau(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Each is whole in itself, so that a screen that has just been opened can draw it."""

    # In the spotlight. A card that lies at a lit place is shown at full size.
    lit: tuple[Place, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    cards: tuple[Face, ...] = ()
    # How many cards lie in the centre. If any do, each player has one too. All but `cards` are face down.
    centre: int = 0
    # The cards at these places change over. `cards` says how they lie afterwards.
    swap: tuple[Place, Place] | None = None
    leader: str | None = None
    # Who said yes, and who no.
    answers: dict[str, bool] = {}
    # A word or a number beside each of these players, such as a score.
    notes: dict[str, Line] = {}
    # For a replay: when it was, under which sky, and who was out by then.
    heading: Line | None = None
    sky: Sky | None = None
    out: tuple[str, ...] | None = None
