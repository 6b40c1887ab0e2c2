"""Looks like a werewolf."""

from engine.games.werewolf.role import LOOKS_GUILTY, Role

ROLE = Role(id="lycan", marks=(LOOKS_GUILTY,))
