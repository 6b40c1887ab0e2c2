"""The history is told in seasons, each with a table of its own."""

from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import Line


def start_new(table: Table) -> None:
    table.change_box(season=table.records.box.season + 1, season_has_begun=False)
    narration.say(table, Line("club.say.new_season"))
