"""The four kinds of record that outlive a restart: the box, people, evenings and finished matches.

Each is stored apart and decoded alone. A change here needs a step in `engine.runtime.migrations`.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from engine.games import GAMES
from engine.rules.events import Event
from engine.rules.occasion import Teaching
from engine.rules.options import StoredSetting
from engine.rules.results import Award, Reveal
from engine.table.state.emblems import Emblem
from engine.table.state.party import ChatMessage, LogEntry, Party
from engine.wording.lines import Line
from engine.wording.tags import Tone

MAX_VOLUME = 10
# It stands in an evening for the id of a person who has been forgotten.
FORGOTTEN = "-"


class Invitation(Struct, frozen=True):
    token: str = ""
    # Where the outside door last was.
    address: str = ""
    # The menu has asked for the door.
    by_menu: bool = False
    # The hashes of the cookies of the last few guests who were removed, so that they can be told so.
    removed: tuple[str, ...] = ()


class BoxRecord(Struct, frozen=True):
    """What belongs to the box, and goes from one evening to the next."""

    # Each is None until it is changed from the configured one.
    volume: int | None = None
    language: str | None = None
    tone: Tone = Tone.SPOOKY
    # Unless the host has chosen, it goes by how many are new.
    teaching: Teaching | None = None
    # By language, the id of the voice that has been picked for it.
    voices: dict[str, str] = {}
    # By game, the decks that have been kept by name.
    kept_decks: dict[str, dict[str, dict[str, int]]] = {}
    invitation: Invitation = Invitation()
    # How often each line has been said, which picks its next variant.
    times_said: dict[str, int] = {}
    season: int = 1
    season_has_begun: bool = False
    # How many people have been forgotten.
    forgotten: int = 0
    # Their names, until the other files are rid of them. Then it is empty until this one is.
    erasing: tuple[str, ...] | None = None


class Person(Struct, frozen=True, omit_defaults=True):
    """Someone who has been dealt into a game here."""

    id: str
    name: str
    language: str
    say_as: str = ""
    emblem: Emblem | None = None
    # The games that they have played to the end, and so need no coaching in, and as "game/lesson", what each
    # has taught them.
    knows: tuple[str, ...] = ()
    # By key, the evenings that they have played on each phone. The latest phone comes last.
    keys: dict[str, tuple[int, ...]] = {}
    first_evening: int = 0
    # For the narrator's remarks, and for no view: they change before the narrator has reached an ending.
    games: int = 0
    wins_running: int = 0
    last_role: str = ""
    role_running: int = 0


class Evening(Struct):
    """A party, and all that has happened since its last deal. The two lists only grow until the next."""

    id: int
    party: Party
    events: list[Event] = []
    log: list[LogEntry] = []
    # It lasts the whole evening. A message is a row of its own, so no other save has to write it again.
    chat: tuple[ChatMessage, ...] = ()


class Result(Struct, frozen=True):
    """How one player's match went."""

    card: Reveal
    side: str
    won: bool
    role: str = ""
    # A person goes by their id alone, so that their name is stored in one place. A bot has only its name.
    person: str = ""
    bot: str = ""


class RecapLine(Struct, frozen=True):
    line: Line
    heading: Line | None


class MatchSummary(Struct, frozen=True):
    id: str
    evening: int
    season: int
    # As ISO 8601, or empty if it was not known.
    date: str
    game: str
    settings: dict[str, StoredSetting]
    ended_early: bool
    headline: Line
    results: tuple[Result, ...]


class FinishedMatch(MatchSummary, frozen=True):
    """It holds no state of its game, so it stays readable however that game changes."""

    awards: tuple[Award, ...]
    recap: tuple[RecapLine, ...]


class Tally(Struct, frozen=True):
    person: str
    games: int
    wins: int


class RoleTally(Struct, frozen=True):
    game: str
    role: str
    games: int
    wins: int


class Records(Struct):
    """Only the evening on the table is changed in place. The rest are replaced whole."""

    evening: Evening
    box: BoxRecord = BoxRecord()
    people: Mapping[str, Person] = {}
    # In the order in which they were put away.
    put_away: tuple[Evening, ...] = ()
    # The matches that have ended, until the history has them.
    unfiled: tuple[FinishedMatch, ...] = ()


def evening_after(earlier: Iterable[Evening]) -> Evening:
    """A new evening, whose counters go on from theirs so that no id is ever used twice."""
    new = Evening(1, Party(game=next(iter(GAMES))))
    for old in earlier:
        new.id = max(new.id, old.id + 1)
        count_on_from(old.party, new.party)
    return new


def count_on_from(old: Party, new: Party) -> None:
    new.seats_given = max(new.seats_given, old.seats_given)
    new.log_id = max(new.log_id, old.log_id + 1)
