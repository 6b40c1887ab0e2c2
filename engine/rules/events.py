"""What happens in a game, and who may know of it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal, Protocol

from msgspec import Struct

from engine.rules.cues import Cue
from engine.wording.lines import Line, Value

# The whole table now, the whole table once the game is over, or these players alone.
Audience = Literal["table", "afterwards"] | tuple[str, ...]
# Coaching is said only when someone is new to the game.
Delivery = Literal["written", "spoken", "coaching"]


class Event(Struct, frozen=True, omit_defaults=True):
    audience: Audience
    line: Line
    round: int
    delivery: Delivery = "written"
    cue: Cue | None = None
    # Groups the notes and the recap; without one, they go by round.
    heading: Line | None = None
    # What happened, as one of the game's own `fact_type`. Bots read this, and never the line.
    fact: Any = None


class HasRound(Protocol):
    @property
    def round(self) -> int: ...


class Outbox:
    """Collects the events of one step. Each method is an audience."""

    def __init__(self, state: HasRound) -> None:
        self._state = state
        self.events: list[Event] = []

    def say(self, key: str, /, cue: Cue | None = None, **values: Value) -> None:
        """The narrator says it."""
        self.events.append(Event("table", Line(key, values), self._state.round, "spoken", cue))

    def coach(self, key: str, /, **values: Value) -> None:
        """The narrator says it in the first round, if someone is new to the game."""
        if self._state.round <= 1:
            self.events.append(Event("table", Line(key, values), self._state.round, "coaching"))

    def post(self, key: str, /, **values: Value) -> None:
        """It goes in the public log, unspoken."""
        self.events.append(Event("table", Line(key, values), self._state.round))

    def tell(self, players: Iterable[str], key: str, /, heading: Line | None = None, **values: Value) -> None:
        """It goes in these players' notes."""
        self.events.append(Event(tuple(players), Line(key, values), self._state.round, heading=heading))

    def record(self, key: str, /, heading: Line | None = None, **values: Value) -> None:
        """It is kept for the recap."""
        self.events.append(Event("afterwards", Line(key, values), self._state.round, heading=heading))


class Journal:
    """A game's events so far, sorted by who may read them."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.log: list[Event] = []
        self.recap: list[Event] = []
        self.notes: defaultdict[str, list[Event]] = defaultdict(list)
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.audience == "table":
                self.log.append(event)
            elif event.audience == "afterwards":
                self.recap.append(event)
            else:
                for player in event.audience:
                    self.notes[player].append(event)
