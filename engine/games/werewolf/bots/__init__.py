"""Werewolf's bots. docs/bots.md says how they play."""

from engine.games.werewolf.bots.at_random import play_at_random
from engine.games.werewolf.bots.clever import play_cleverly
from engine.rules.game import Policy

POLICIES: dict[str, Policy] = {"random": play_at_random, "clever": play_cleverly}
