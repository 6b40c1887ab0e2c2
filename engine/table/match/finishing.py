"""What a match leaves behind once it has ended: scores, lessons, and its record for the history."""

import msgspec

from engine.rules.chance import chance
from engine.table.state import people
from engine.table.state.records import FinishedMatch, RecapLine, Result
from engine.table.state.table import Table


def finish(table: Table, *, ended_early: bool) -> None:
    if not ended_early:
        _keep_score(table)
    table.records.unfiled += (_record_of(table, ended_early),)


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
            won=row.player in state.ending.winners,
            person=match.people.get(row.player, ""),
            bot="" if row.player in match.people else match.names[row.player],
        )
        for row in state.ending.reveal
    )
    return FinishedMatch(
        chance(state.seed, "match", table.party.deals).randbytes(8).hex(),
        table.evening.id,
        game.id,
        msgspec.to_builtins(state.settings),
        ended_early,
        state.ending.headline,
        tuple(results),
        game.awards(state, recap),
        tuple(RecapLine(event.line, event.heading) for event in recap),
    )
