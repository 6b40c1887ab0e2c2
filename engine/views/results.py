"""The last game's results, for a phone in the lobby."""

from msgspec import Raw
from msgspec.structs import replace

from engine.table.queries import guests, lag
from engine.table.state.commands import ReadResults
from engine.table.state.table import Table
from engine.views.models.answers import ResultsAnswer
from engine.views.table import table_view
from engine.views.unworded import Phrases, worded


def read_results(table: Table, command: ReadResults) -> ResultsAnswer:
    if table.is_resting and command.key not in table.party.phones:
        return ResultsAnswer(None)
    table = lag.as_shown(table)
    if last := table.party.last_match:
        party = replace(table.party, game=last.game, match=last)
        table = table.beside(replace(table.evening, party=party))
    if table.in_lobby or table.in_play:
        return ResultsAnswer(None)
    scene = table.game.scene(table.match.state)
    results = table_view(table, scene, Phrases(table.names()))
    return ResultsAnswer(Raw(worded(results, guests.wording_for(table, command.key))))
