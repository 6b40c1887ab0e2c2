"""A phase is a stretch of a game with its own heading, prompts and clock. All of it is public."""

from typing import Literal

from msgspec import Struct

from engine.wording.lines import Line

PhaseName = Literal["lobby", "deal", "night", "day", "vote", "over"]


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
