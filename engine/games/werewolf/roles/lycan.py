"""Looks like a werewolf."""

from engine.games.werewolf.role_kit.role import LOOKS_GUILTY, Role, beside_a_seer

ROLE = Role(id="lycan", marks=(LOOKS_GUILTY,), matters=beside_a_seer)
