"""The last game's results, for a phone in the lobby."""

from msgspec.structs import replace

from engine.table.commands import ReadResults
from engine.table.match import lag
from engine.table.table import Table
from engine.views.models.answers import ResultsAnswer
from engine.views.reader import phone_reader
from engine.views.table import table_view


def read_results(table: Table, command: ReadResults) -> ResultsAnswer:
    table = lag.as_shown(table)
    if last := table.party.last_match:
        party = replace(table.party, game=last.game, match=last)
        table = table.beside(replace(table.record, party=party))
    if table.in_lobby or table.in_play:
        return ResultsAnswer(None)
    scene = table.game.scene(table.match.state)
    return ResultsAnswer(table_view(table, scene, phone_reader(table, command.key)))
