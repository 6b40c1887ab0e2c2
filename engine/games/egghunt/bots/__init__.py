"""Egghunt's bots. They have no memory, so they vote last, and a standing vote tells them to stop."""

from engine.games.egghunt.bots import at_random, clever
from engine.rules.game import Policy

POLICIES: dict[str, Policy] = {"random": at_random.play, "clever": clever.play}
