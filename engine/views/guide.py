"""A game's rules and cards, for a guest who has never played."""

from engine.games import find_game
from engine.table.commands import ReadGuide
from engine.table.match import lobby
from engine.table.table import Table
from engine.views.models.answers import GuideView
from engine.views.reader import Reader
from engine.wording.lines import Line
from engine.wording.translator import translator


def read_guide(table: Table, command: ReadGuide) -> GuideView:
    """It describes the game as this table has set it up."""
    game, reader = find_game(command.game), Reader(translator(command.language))
    head_count = len(lobby.players(table) if table.in_lobby else table.match.names)
    guide = game.guide(lobby.settings(table, game), head_count)
    cards = [reader.card(card) for card in guide.cards]
    return GuideView(reader.text(Line(f"{game.id}.title")), reader.texts(guide.rules), cards)
