"""Builds what the TV is given besides the `table` part."""

from collections.abc import Callable

from engine.table.queries import speech
from engine.table.state.table import Table
from engine.views.models.tv import ShowView
from engine.views.tableau import tableau_view
from engine.views.unworded import Phrases


def show_view(table: Table, phrases: Phrases) -> Callable[[], ShowView]:
    """It is built only if a TV asks, so that it costs the phones nothing. No state is changed in place."""
    game, match, heard = table.game, table.party.match, table.speech
    said = speech.line_on_show(table)

    def build() -> ShowView:
        tableau = tableau_view(game.tableau(match.state), phrases) if match else None
        return ShowView(tableau, list(said.names) if said else [], heard.finished < heard.queued)

    return build
