"""Knows the other snuffers, except the stray."""

from engine.games.lanterns.role import SNUFFERS, Role, is_an_ally

ROLE = Role(
    id="snuffer", side=SNUFFERS, counts=tuple(range(5)), sees=is_an_ally, sight="allies", blind_spot="stray"
)
