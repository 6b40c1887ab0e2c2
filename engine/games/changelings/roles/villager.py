"""Sleeps. Villagers fill up the deck."""

from engine.games.changelings.role import Role

ROLE = Role(id="villager", counts=tuple(range(21)))
