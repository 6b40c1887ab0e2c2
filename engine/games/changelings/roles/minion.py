"""Learns who the werewolves are. They do not learn the minion."""

from engine.games.changelings.role import WEREWOLVES, Role

ROLE = Role(id="minion", team=WEREWOLVES, seconds=5, meets="werewolf")
