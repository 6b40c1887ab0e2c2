"""Choosing a game and its settings."""

from collections.abc import Mapping

from engine.games import checked_settings, find_game
from engine.rules.game import AnyGame
from engine.rules.options import Setting
from engine.table.queries import lobby, settings
from engine.table.state.commands import OddsKnown, Setup
from engine.table.state.table import Table


def setup(table: Table, command: Setup) -> None:
    table.require_host(command.key)
    table.require_lobby()
    choose(table, find_game(command.game), command.settings, must_be_playable=True)


def choose(table: Table, game: AnyGame, given: Mapping[str, object], *, must_be_playable: bool) -> None:
    chosen = checked_settings(game, given)
    if must_be_playable and (refusal := lobby.why_unplayable(table, game, chosen)):
        raise refusal
    table.party.game = game.id
    table.party.settings[game.id] = {key: getattr(chosen, key) for key in given}


def odds_known(table: Table, command: OddsKnown) -> None:
    table.odds = command.question, command.odds


def change_setting(table: Table, key: str, value: Setting) -> None:
    """While the settings cannot be played, any change is taken, since mending them may take several."""
    can_be_played = not lobby.why_unplayable(table, table.game, lobby.settings(table))
    given = settings.changed(table, key, value)
    choose(table, table.game, given, must_be_playable=can_be_played)
