"""Knows nobody, and the other snuffers do not know the stray."""

from engine.games.lanterns.role import SNUFFERS, Role

ROLE = Role(id="stray", side=SNUFFERS, is_hidden_from_allies=True)
