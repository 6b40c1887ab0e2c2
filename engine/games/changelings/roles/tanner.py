"""Sleeps. The holder of this card wins only by being out."""

from engine.games.changelings.role import TANNER, Role

ROLE = Role(id="tanner", team=TANNER)
