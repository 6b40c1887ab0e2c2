"""Brings a version 2 game's state and events to version 3, with a file for each game."""

from engine.runtime.migrations.raw import Json
from engine.runtime.migrations.version_3 import at_night, egghunt, werewolf

_UPGRADES = {"werewolf": werewolf.upgrade, "at-night": at_night.upgrade, "egghunt": egghunt.upgrade}


def upgrade_game(game: str, state: Json, events: list[Json]) -> None:
    """Changes in place the state, and the events in the order that they happened."""
    _UPGRADES[game](state, events)
