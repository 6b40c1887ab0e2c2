"""Knows the oracle and the impostor, and not which is which."""

from engine.games.lanterns.role import KEEPERS, Role

ROLE = Role(id="acolyte", side=KEEPERS, needs="oracle", sees=lambda other: other.seems_wise, sight="oracle")
