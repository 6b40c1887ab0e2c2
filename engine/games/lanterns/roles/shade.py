"""Knows what a snuffer knows, and is hidden from the oracle."""

from engine.games.lanterns.role import SNUFFERS, Role, is_an_ally

ROLE = Role(
    id="shade",
    side=SNUFFERS,
    needs="oracle",
    sees=is_an_ally,
    sight="allies",
    blind_spot="stray",
    is_hidden_from_the_oracle=True,
)
