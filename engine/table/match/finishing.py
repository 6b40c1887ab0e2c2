"""What a match leaves behind once it has ended: scores, lessons, and its record for the history."""

import msgspec

from engine.rules.chance import chance
from engine.table.match import remarks
from engine.table.state import dates, people
from engine.table.state.records import FinishedMatch, RecapLine, Result
from engine.table.state.table import Table
from engine.wording.catalogue import catalogue
from engine.wording.languages import DEFAULT_LANGUAGE


def finish(table: Table, *, ended_early: bool) -> None:
    record = _record_of(table, ended_early)
    table.records.unfiled += (record,)
    table.change_box(season_has_begun=True)
    if not ended_early:
        _keep_score(table)
        people.count(table, record.game, record.results)
        remarks.make(table, record)


def _keep_score(table: Table) -> None:
    game, party, ending = table.game.id, table.party, table.match.state.ending
    party.finished[game] = party.finished.get(game, 0) + 1
    players = [seat for seat in party.seats.values() if seat.id in table.match.names]
    for seat in players:
        table.change_seat(seat.id, games=seat.games + 1, wins=seat.wins + (seat.id in ending.winners))
    learnt = (game, *(f"{game}/{lesson}" for lesson in ending.lessons))
    people.remember(table, (seat.id for seat in players), learnt)


def _record_of(table: Table, ended_early: bool) -> FinishedMatch:
    game, match, recap = table.game, table.match, table.journal.recap
    state = match.state
    results = (
        Result(
            row,
            game.side(state, row.player),
            # A card that is no role, such as an egg, has no such entry.
            role=row.art if f"{game.id}.role.{row.art}" in catalogue(DEFAULT_LANGUAGE) else "",
            won=row.player in state.ending.winners,
            person=match.people.get(row.player, ""),
            bot="" if row.player in match.people else match.names[row.player],
        )
        for row in state.ending.reveal
    )
    return FinishedMatch(
        chance(state.seed, "match", table.party.deals).randbytes(8).hex(),
        table.evening.id,
        table.records.box.season,
        dates.today(table),
        game.id,
        msgspec.to_builtins(state.settings),
        ended_early,
        state.ending.headline,
        tuple(results),
        game.awards(state, recap),
        tuple(RecapLine(event.line, event.heading) for event in recap),
    )
