"""Sleeps. If the holder of this card is out, so is the player whom they voted for."""

from engine.games.changelings.role import Role

ROLE = Role(id="hunter", takes_vote_along=True)
