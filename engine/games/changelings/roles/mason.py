"""Learns the other mason, or that the other is in the centre."""

from engine.games.changelings.role import Role

ROLE = Role(id="mason", counts=(0, 2), seconds=5, meets="mason")
