"""The roles, in the order that they are called."""

from engine.games.werewolf.roles import doctor, seer, villager, werewolf

ROLES = {role.id: role for role in (werewolf.ROLE, doctor.ROLE, seer.ROLE, villager.ROLE)}
