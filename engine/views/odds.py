"""The lobby's odds, for a phone."""

from engine.table.queries import lobby
from engine.table.state.commands import ReadOdds
from engine.table.state.table import Table
from engine.views.models.answers import OddsAnswer, OddsView, SideView
from engine.views.reader import Reader, phone_reader
from engine.wording.lines import Line


def read_odds(table: Table, command: ReadOdds) -> OddsAnswer:
    return OddsAnswer(odds_view(table, phone_reader(table, command.key)))


def odds_view(table: Table, reader: Reader) -> OddsView | None:
    odds = lobby.known_odds(table)
    if odds is None:
        return None
    sides = [SideView(reader.text(Line(f"{table.game.id}.side.{side}")), share) for side, share in odds.sides]
    return OddsView(sides, odds.minutes, odds.lopsided, odds.games)
