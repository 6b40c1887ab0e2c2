"""A phase is a stretch of a game with its own heading, prompts and clock. All of it is public."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from engine.rules.cues import Music
from engine.wording.lines import Line

# How long a vote that has been counted waits for its verdict, once the narrator has finished.
SECONDS_BEFORE_VERDICT = 4
# The same where nobody is beside the box, and the host may have to be sent for.
UNATTENDED_SECONDS_BEFORE_VERDICT = 120


class PhaseName(StrEnum):
    """What the table is doing, whatever the phase's title calls it. A game's own are the last three."""

    LOBBY = "lobby"
    DEAL = "deal"
    OVER = "over"
    # Nobody talks, and the video call is dark.
    NIGHT = "night"
    # The table talks, or listens to the narrator. Bots let people speak first.
    DAY = "day"
    # Everyone chooses in private, with eyes open and cameras on.
    VOTE = "vote"


class Sky(StrEnum):
    """How the screens look, and what the music is. It has no bearing on the rules or on the cameras."""

    DAY = "day"
    NIGHT = "night"


class Vote(StrEnum):
    """How a day's vote stands, for as long as `Game.vote_again` can repeat it."""

    OPEN = "open"
    # Nothing has followed from it yet that depends on a card or a die.
    COUNTED = "counted"


class NextButton(Struct, frozen=True):
    label: Line
    # Said at the first press where ending the phase would drop open choices; a second press then ends it.
    warning: Line | None = None
    # The host's menu offers the same, under this name, which is worded at `table.menu.<name>`.
    in_menu: str | None = None
    # So that nobody can hurry a result, it does nothing until the phase has been open for this long.
    after_seconds: int = 0
    # The table is warned first, whoever asks. Then Next has to be held, or the host has to confirm.
    must_hold: bool = False


class Reminder(Struct, frozen=True):
    """Said when so many seconds are left on the clock or, if it has none, once so many have passed."""

    seconds: int
    line: Line


class Phase(Struct, frozen=True):
    name: PhaseName
    # Differs for each phase of a round. With the round, it scopes prompt ids and restarts the clock.
    key: str
    title: Line
    # What to do now, for a living player with nothing to answer.
    hint: Line
    detail: Line | None = None
    # Counted from the end of the announcement. It is not shown in an interlude.
    seconds: int | None = None
    # Eyes are shut: the length is fixed, and nothing else is announced.
    secret: bool = False
    # If this is None, Next does nothing.
    next: NextButton | None = None
    # Eyes are open, and every living player answers in private, as in a secret ballot. The phase ends once
    # none of them has a prompt left, asides apart. A shared phone is passed round for it.
    turns: bool = False
    # Phases of one round that name the same clock share it, and it stands still in between.
    clock: str | None = None
    reminders: tuple[Reminder, ...] = ()
    # Whom the table is known to be waiting for, if not everyone. Only they have turns, and their bots hurry.
    awaited: tuple[str, ...] = ()
    # Without this, it is night in a phase of that name, and day in any other.
    under: Sky | None = None
    # It plays in place of the music that goes with the sky.
    music: Music | None = None
    vote: Vote | None = None

    @property
    def sky(self) -> Sky:
        return self.under or (Sky.NIGHT if self.name == PhaseName.NIGHT else Sky.DAY)

    @property
    def is_interlude(self) -> bool:
        """An interlude is a short pause for a result, which only its clock can end."""
        return self.seconds is not None and self.seconds < 10 and self.next is None


@lru_cache(maxsize=64)
def period(round_number: int, is_night: bool) -> Line:
    """A heading such as "Night 2". Round 0 is the deal."""
    if not round_number:
        return Line("table.deal.title")
    return Line("table.night" if is_night else "table.day", {"round": round_number})
