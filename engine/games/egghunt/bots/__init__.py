"""Egghunt's bots. They have no memory, so they vote last: a standing vote means that the rest is done."""

from engine.game import Policy
from engine.games.egghunt.bots import at_random, clever

POLICIES: dict[str, Policy] = {"random": at_random.play, "clever": clever.play}
