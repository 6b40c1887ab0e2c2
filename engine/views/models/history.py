"""The history, as a phone asks for it. docs/reference/http.md describes each field."""

from msgspec import Struct

from engine.table.state.emblems import Emblem
from engine.views.models.table import AwardView, Entry, NamedSeat, RevealView, Score
from engine.views.unworded import Unworded


class Standing(Struct, frozen=True):
    name: str
    games: int
    wins: int


class StandingsView(Struct, frozen=True):
    standings: list[Standing]


class SeasonView(Struct, frozen=True):
    season: int
    last_season: int
    # By the ids of people, and not of seats. A remote seat gets no table.
    table: list[Score] | None
    own: list[NamedSeat]
    emblems: dict[str, Emblem]


class GameRecord(Struct, frozen=True):
    title: str
    games: int
    wins: int
    roles: list[Standing]


class RecordView(Struct, frozen=True):
    name: str
    games: list[GameRecord]


class PastGame(Struct, frozen=True):
    id: int
    evening: int
    date: str | None
    title: str
    heading: str
    winners: list[str]
    winners_emblems: list[Emblem | None]


class PastGamesView(Struct, frozen=True):
    games: list[PastGame]
    # What to ask for as `before`, if there are earlier ones.
    before: int | None


class PastResultsView(Struct, frozen=True):
    date: str | None
    title: str
    heading: str
    players: list[NamedSeat]
    winners: list[str]
    reveal: list[RevealView]
    awards: list[AwardView]
    recap: Unworded[list[Entry]]
    emblems: dict[str, Emblem]


class SpreadsheetPart(Struct, frozen=True):
    csv: str
    # What to ask for as `after`, if there is more.
    after: int | None
