"""The evenings that are put away, and how an evening is described."""

from collections.abc import Sequence

from engine.table.state.parts import Request
from engine.table.state.party import Seat
from engine.table.state.records import FORGOTTEN, Evening
from engine.table.state.table import Table
from engine.wording.lines import Line, line


def find(table: Table, evening_id: str) -> Evening | None:
    return next((evening for evening in table.records.put_away if str(evening.id) == evening_id), None)


def asked_for(table: Table, request: Request) -> Evening | None:
    """None for a request of any other kind."""
    return next((evening for evening in table.records.put_away if evening.id == request.evening), None)


def latest_with(put_away: Sequence[Evening], key: str) -> Evening | None:
    return next((evening for evening in reversed(put_away) if key in evening.party.phones), None)


def of_phone(table: Table, key: str) -> Evening | None:
    """The latest one that this phone sat in, unless it has a seat tonight."""
    return None if key in table.party.phones else latest_with(table.records.put_away, key)


def seats_on(evening: Evening, key: str) -> list[Seat]:
    """A forgotten guest's seat is kept only for the sake of its game, so it is left out."""
    seats = (evening.party.seats[seat] for seat in evening.party.phones[key].seats)
    return [seat for seat in seats if seat.person != FORGOTTEN]


def was_dealt(evening: Evening) -> bool:
    party = evening.party
    return bool(party.match or party.last_match or party.finished)


def is_unfinished(evening: Evening) -> bool:
    return evening.party.match is not None and evening.party.match.state.ending is None


def names_in(evening: Evening) -> list[str]:
    """Its people or, if they have all left, those who played its last game."""
    party = evening.party
    match, seated = party.match or party.last_match, [s.name for s in party.seats.values() if not s.is_bot]
    return seated or ([match.names[seat] for seat in match.people] if match else [])


def what_was_played(evening: Evening) -> Line:
    """Such as "Werewolf, Night 2". It tells of no card and no result."""
    title, match = Line(f"{evening.party.game}.title"), evening.party.match
    if not (match and is_unfinished(evening)):
        return title
    return line("table.evening.game_at", game=title, when=match.state.heading)


def described(evening: Evening) -> Line:
    """Such as "Ada, Bo and 5 more (Werewolf, Night 2)"."""
    names, what = names_in(evening), what_was_played(evening)
    if len(names) > 2:
        return line("table.evening.of_many", first=names[0], second=names[1], count=len(names) - 2, what=what)
    return line("table.evening.of_few", names=tuple(names), what=what) if names else what
