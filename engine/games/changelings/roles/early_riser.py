"""Sees their own card as it is at the end of the night."""

from engine.games.changelings.role import Effect, Role

ROLE = Role(id="early-riser", seconds=5, effect=lambda player, picks: Effect(looks=(player,)))
