"""Knows the snuffers, except the shade, and not their roles."""

from engine.games.lanterns.role import KEEPERS, SNUFFERS, Role

ROLE = Role(
    id="oracle",
    side=KEEPERS,
    needs="stalker",
    sees=lambda other: other.side == SNUFFERS and not other.is_hidden_from_the_oracle,
    sight="snuffers",
    blind_spot="shade",
    is_hunted=True,
    seems_wise=True,
)
