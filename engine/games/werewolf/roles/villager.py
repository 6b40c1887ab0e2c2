"""Has no power. Villagers fill up the deck."""

from engine.games.werewolf.role_kit.role import Role

ROLE = Role(id="villager", counts=range(21), classic=lambda settings, head_count: 0)
