"""Words the history for one phone. The table says what it may read, and the rest needs no table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from engine.games import GAMES
from engine.rules.refusals import Forbidden
from engine.table.queries import guests
from engine.table.state.commands import ReadHistory
from engine.table.state.directory import Directory
from engine.table.state.emblems import Emblem
from engine.table.state.records import FinishedMatch, MatchSummary, Result, RoleTally, Tally
from engine.table.state.table import Table
from engine.views.models.history import (
    GameRecord,
    PastGame,
    PastResultsView,
    RecordView,
    SeasonView,
    Standing,
    StandingsView,
)
from engine.views.models.table import AwardView, Entry, NamedSeat, RevealView, Score
from engine.views.reader import Reader
from engine.views.unworded import Phrases
from engine.wording.lines import Line
from engine.wording.translator import translator


class Permit(Struct, frozen=True):
    wording: str
    is_host: bool
    season: int
    directory: Directory
    # The people on this phone.
    own: tuple[str, ...]
    # For a remote phone, the only evenings that it may read of.
    evenings: frozenset[int] | None

    def text(self, said: Line) -> str:
        return translator(self.wording).text(said)

    def name_of(self, result: Result) -> str:
        if person := self.directory.people.get(result.person):
            return self.directory.label(person)
        return result.bot or self.text(Line("club.a_guest"))

    def emblem_of(self, person: str) -> Emblem | None:
        """It is their own, as it is now. A bot has none, nor has someone who is forgotten."""
        return self.directory.people[person].emblem if person in self.directory.people else None

    def reader_for(self, match: MatchSummary) -> Reader:
        names = {result.card.player: self.name_of(result) for result in match.results}
        return Reader(translator(self.wording), names)

    def require_room(self) -> None:
        if self.evenings is not None:
            raise Forbidden("club.refuse.room_only")

    def require_record_of(self, person: str) -> None:
        if person not in self.own:
            self.require_room()


def permit(table: Table, command: ReadHistory) -> Permit:
    """Anyone can type a name, so a remote phone's evenings are its browser's, and not its people's."""
    key, directory = command.key, table.directory
    seats = table.require_phone(key).seats
    sat_in = (evening for person in directory.on_browser(key) for evening in person.keys[key])
    return Permit(
        guests.wording_for(table, key),
        table.host in seats,
        table.records.box.season,
        directory,
        tuple(person for seat in seats if (person := table.party.seats[seat].person) in directory.people),
        frozenset((table.evening.id, *sat_in)) if guests.is_remote(key) else None,
    )


def standings_view(permit: Permit, tallies: Iterable[Tally]) -> StandingsView:
    return StandingsView([Standing(row.name, row.games, row.wins) for row in _ranked(permit, tallies)])


def season_view(permit: Permit, season: int, last_season: int, tallies: Iterable[Tally]) -> SeasonView:
    directory = permit.directory
    own = [NamedSeat(person, directory.label(directory.people[person])) for person in permit.own]
    table = _ranked(permit, tallies) if permit.evenings is None else None
    emblems = {row.id: emblem for row in (*own, *(table or ())) if (emblem := permit.emblem_of(row.id))}
    return SeasonView(season, last_season, table, own, emblems)


def _ranked(permit: Permit, tallies: Iterable[Tally]) -> list[Score]:
    people, label = permit.directory.people, permit.directory.label
    rows = (Score(t.person, label(people[t.person]), t.wins, t.games) for t in tallies if t.person in people)
    return sorted(rows, key=lambda row: (-row.wins, row.games, row.name))


def record_view(permit: Permit, person: str, tallies: Iterable[RoleTally]) -> RecordView:
    by_game = defaultdict(list)
    for tally in sorted(tallies, key=lambda tally: (-tally.games, -tally.wins)):
        by_game[tally.game].append(tally)
    games = [
        GameRecord(
            permit.text(Line(f"{game}.title")),
            sum(tally.games for tally in own),
            sum(tally.wins for tally in own),
            [Standing(permit.text(Line(f"{game}.role.{t.role}")), t.games, t.wins) for t in own if t.role],
        )
        for game in GAMES
        if (own := by_game[game])
    ]
    return RecordView(permit.directory.label(permit.directory.people[person]), games)


def past_games(permit: Permit, matches: Mapping[int, MatchSummary]) -> list[PastGame]:
    return [
        PastGame(
            number,
            match.evening,
            match.date or None,
            permit.text(Line(f"{match.game}.title")),
            permit.reader_for(match).text(match.headline),
            [permit.name_of(result) for result in match.results if result.won],
            [permit.emblem_of(result.person) for result in match.results if result.won],
        )
        for number, match in matches.items()
    ]


def past_results(permit: Permit, match: FinishedMatch) -> PastResultsView:
    reader, cards = permit.reader_for(match), [result.card for result in match.results]
    phrases = Phrases(reader.names)
    return PastResultsView(
        match.date or None,
        reader.text(Line(f"{match.game}.title")),
        reader.text(match.headline),
        [NamedSeat(seat, name) for seat, name in reader.names.items()],
        [result.card.player for result in match.results if result.won],
        [RevealView(card.player, card.art, phrases.text(card.text)) for card in cards],
        [
            AwardView(each.players, phrases.text(each.title), phrases.text(each.reason))
            for each in match.awards
        ],
        lambda words: [
            Entry(
                words.text(each.heading, reader.names) if each.heading else "",
                words.text(each.line, reader.names),
            )
            for each in match.recap
        ],
        {each.card.player: emblem for each in match.results if (emblem := permit.emblem_of(each.person))},
    )
