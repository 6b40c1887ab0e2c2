"""Knows what a snuffer knows, and makes the last guess."""

from engine.games.lanterns.role import SNUFFERS, Role, is_an_ally

ROLE = Role(
    id="stalker",
    side=SNUFFERS,
    needs="oracle",
    sees=is_an_ally,
    sight="allies",
    blind_spot="stray",
    makes_the_guess=True,
)
