"""The grid in which the host builds a deck."""

from engine.table.queries import decks, lobby, settings
from engine.table.state.commands import ReadDeck
from engine.table.state.table import Table
from engine.views.models.answers import DeckAnswer, DeckCardView, DeckChangeView, DeckView, SideView
from engine.views.reader import phone_reader
from engine.wording.lines import Line


def read_deck(table: Table, command: ReadDeck) -> DeckAnswer:
    table.require_host(command.key)
    table.require_lobby()
    game, grid, reader = table.game, decks.grid(table), phone_reader(table, command.key)
    fairer = None if grid.is_fair else game.fairer_deck(lobby.settings(table), settings.head_count(table))
    cards = [
        DeckCardView(
            each.card.id,
            reader.text(each.card.name),
            reader.text(each.card.text),
            reader.text(each.side),
            each.count,
            each.allowed,
        )
        for each in grid.cards
    ]
    odds = [SideView(reader.text(Line(f"{game.id}.side.{side}")), share) for side, share in grid.odds]
    change = DeckChangeView(fairer.counts, reader.text(fairer.summary)) if fairer else None
    return DeckAnswer(
        DeckView(cards, reader.optional(grid.problem), odds, grid.is_fair, change, decks.is_unkept(table))
    )
