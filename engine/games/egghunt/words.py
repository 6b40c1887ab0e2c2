"""Lines from Egghunt's section of the catalogue."""

from msgspec import Struct

from engine.games.egghunt.facts import Fact
from engine.rules.phases import period
from engine.wording.lines import Line, Value


class Note(Struct, frozen=True):
    """Something that one player learns: the line for a person, and the fact for a bot."""

    line: Line
    fact: Fact | None = None


def words(key: str, /, **values: Value) -> Line:
    return Line(f"egghunt.{key}", values)


def note(key: str, /, fact: Fact | None = None, **values: Value) -> Note:
    return Note(words(f"note.{key}", **values), fact)


def day_or_night(moment: int) -> Line:
    """The heading of a `State.moment`, such as "Night 2"."""
    return period(moment // 2, moment % 2 == 1)


def sentences(first: Line, *rest: Line) -> Line:
    return words("sentences", first=first, rest=sentences(*rest)) if rest else first
