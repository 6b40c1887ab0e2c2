"""Knows what a snuffer knows, and looks like the oracle to the acolyte."""

from engine.games.lanterns.role import SNUFFERS, Role, is_an_ally

ROLE = Role(
    id="impostor",
    side=SNUFFERS,
    needs="acolyte",
    sees=is_an_ally,
    sight="allies",
    blind_spot="stray",
    seems_wise=True,
)
