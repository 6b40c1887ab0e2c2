"""Knows nothing."""

from engine.games.lanterns.role import KEEPERS, Role

ROLE = Role(id="keeper", side=KEEPERS, counts=tuple(range(7)))
