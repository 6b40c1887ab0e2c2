"""What happens in a game, and who may know of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from itertools import chain
from typing import Any, Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.cues import Cue
from engine.rules.occasion import Level, Occasion
from engine.rules.tableau import Tableau
from engine.wording.lines import Line, Value

# "table" is everyone now, "afterwards" is everyone once the game is over, and a tuple is those players alone.
Audience = Literal["table", "afterwards"] | tuple[str, ...]
# Coaching is spoken too, unless Next skips it.
Delivery = Literal["written", "spoken", "coaching"]


class Moment(StrEnum):
    """What a spoken line marks. The screens show the game as it stood until the narrator reaches it."""

    # Night falls, under a new heading. Without a narrator, what came before it is given time to be read.
    DUSK = "dusk"
    # Day breaks, under a new heading. The screens wait for the line after it too, which has the news.
    DAWN = "dawn"
    # Any other new heading within a round.
    CHAPTER = "chapter"
    # A win, or another result that the lines before it build up to.
    RESULT = "result"


class Event(Struct, frozen=True, omit_defaults=True):
    audience: Audience
    line: Line
    round: int
    delivery: Delivery = "written"
    cue: Cue | None = None
    # What it comes under in the notes or the recap: the state's heading, unless it is in the appendix.
    heading: Line | None = None
    # What happened, as one of the game's own `fact_type`. Bots and awards read this, and never the line.
    fact: Any = None
    # In the recap it comes after the story, with the other events that have its heading.
    appendix: bool = False
    moment: Moment | None = None
    # It shuts or opens eyes, so it is said in every language in the room.
    moves_eyes: bool = False
    # It only sets the scene, so it is left out if everyone is ready to play before the narrator reaches it.
    is_prologue: bool = False
    # It teaches what Next does, so Next cannot be for skipping it.
    tells_of_next: bool = False
    # What the screens show while it is said.
    tableau: Tableau | None = None
    # It tells of this round's vote of that name, and is struck from the journal by an event that voids it.
    of_vote: str = ""
    voids: str = ""


class Dated(Protocol):
    @property
    def round(self) -> int: ...

    @property
    def heading(self) -> Line: ...

    @property
    def occasion(self) -> Occasion: ...


class Outbox:
    """Collects the events of one step. Each method is an audience.

    A fact must say no more than its line does, because the bots in the audience read it.
    """

    def __init__(self, state: Dated) -> None:
        self._state = state
        self.events: list[Event] = []

    def say(self, key: str, /, cue: Cue | None = None, fact: object = None, **values: Value) -> None:
        """The narrator says it."""
        self.events.append(Event("table", Line(key, values), self._state.round, "spoken", cue, fact=fact))

    def mark(
        self, moment: Moment, key: str, /, cue: Cue | None = None, fact: object = None, **values: Value
    ) -> None:
        """The narrator says it, and the screens wait for it."""
        said = Line(key, values)
        self.events.append(Event("table", said, self._state.round, "spoken", cue, fact=fact, moment=moment))

    def call(
        self, key: str, /, cue: Cue | None = None, moment: Moment | None = None, **values: Value
    ) -> None:
        """The narrator shuts or opens eyes with it. It may name no player, and a night's first marks dusk."""
        said, now = Line(key, values), self._state.round
        self.events.append(Event("table", said, now, "spoken", cue, moment=moment, moves_eyes=True))

    def prologue(self, key: str, /, cue: Cue | None = None, **values: Value) -> None:
        """The narrator sets the scene with it while the cards are read. Play does not depend on it."""
        self.events.append(Event("table", Line(key, values), 0, "spoken", cue, is_prologue=True))

    def coach(self, key: str, level: Level = "full", /, **values: Value) -> None:
        """The narrator teaches it in the first round, if someone is new to the game."""
        if self._state.round <= 1 and self._state.occasion.has_newcomers:
            self.teach(key, level, **values)

    def teach(self, key: str, level: Level = "full", /, **values: Value) -> None:
        """The same in any round, for a game that keeps count of what is new to the table."""
        if self._state.occasion.teaches(level):
            self.events.append(Event("table", Line(key, values), self._state.round, "coaching"))

    def tell_of_next(self, key: str, /) -> None:
        """Short teaching of what Next does in this phase."""
        if self._state.occasion.teaches("short"):
            self.events.append(Event("table", Line(key), self._state.round, "coaching", tells_of_next=True))

    def show(self, tableau: Tableau | None) -> None:
        """The screens show it while the latest spoken line is said. It is as public as the line."""
        place = max(place for place, event in enumerate(self.events) if event.delivery == "spoken")
        self.events[place] = replace(self.events[place], tableau=tableau)

    def post(self, key: str, /, fact: object = None, **values: Value) -> None:
        """It goes in the public log, unspoken."""
        self.events.append(Event("table", Line(key, values), self._state.round, fact=fact))

    def tell(self, players: Iterable[str], key: str, /, fact: object = None, **values: Value) -> None:
        """It goes in these players' notes."""
        self._add_with_heading(tuple(players), Line(key, values), fact)

    def record(self, key: str, /, fact: object = None, **values: Value) -> None:
        """It is kept for the recap."""
        self._add_with_heading("afterwards", Line(key, values), fact)

    def record_in_appendix(self, heading: Line, line: Line, fact: object = None) -> None:
        """It is kept for the end of the recap, under a heading that is a key without values."""
        self.events.append(
            Event("afterwards", line, self._state.round, heading=heading, fact=fact, appendix=True)
        )

    @contextmanager
    def of_vote(self, name: str) -> Iterator[None]:
        """If the vote is void, what is told meanwhile leaves the recap, the notes and the bots' log."""
        start = len(self.events)
        yield
        self.events[start:] = [replace(event, of_vote=name) for event in self.events[start:]]

    def void(self, name: str) -> None:
        """This round's vote of that name never counted. The recap says only that there was one."""
        self.record("table.recap.void_vote")
        self.events[-1] = replace(self.events[-1], voids=name)

    @property
    def has_spoken(self) -> bool:
        """Whether the narrator has been given anything to say in this step."""
        return any(event.delivery == "spoken" for event in self.events)

    def _add_with_heading(self, audience: Audience, line: Line, fact: object) -> None:
        state = self._state
        self.events.append(Event(audience, line, state.round, heading=state.heading, fact=fact))


class Journal:
    """A game's events so far, sorted by who may read them."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.log: list[Event] = []
        self.notes: defaultdict[str, list[Event]] = defaultdict(list)
        self._story: list[Event] = []
        self._appendix: defaultdict[str, list[Event]] = defaultdict(list)
        self.add(events)

    @property
    def recap(self) -> list[Event]:
        """The story in order, and then the appendix, so that each heading comes once."""
        return list(chain(self._story, *self._appendix.values()))

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.voids:
                self._strike(event.round, event.voids)
            if event.audience == "table":
                self.log.append(event)
            elif event.audience != "afterwards":
                for player in event.audience:
                    self.notes[player].append(event)
            elif event.appendix and event.heading:
                self._appendix[event.heading.key].append(event)
            else:
                self._story.append(event)

    def _strike(self, round_number: int, vote: str) -> None:
        for events in (self.log, self._story, *self.notes.values(), *self._appendix.values()):
            events[:] = [event for event in events if (event.round, event.of_vote) != (round_number, vote)]
