"""Fits the estimate of a Changelings deck's odds: `python -m scripts.tune_changelings [GAMES_A_SIZE]`.

Clever bots play random decks, one game each. Run it after a change to a role or to the bots.
"""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from engine.games import GAMES
from engine.games.changelings.decks.odds import TUNING, features
from engine.games.changelings.decks.styles import random_decks
from engine.games.changelings.end.winning import outcome_of
from engine.games.changelings.role import TANNER, VILLAGE, WEREWOLVES
from engine.games.changelings.roles import ROLES
from engine.games.changelings.settings import Settings
from engine.simulation.matches import played_games

GAMES_A_SIZE = 2000
# It draws each weight towards nothing, so that a pair of cards counts only on good evidence.
RIDGE = 8

Example = tuple[dict[str, float], bool]


def examples(games: int) -> Iterator[tuple[str, Example]]:
    """The village's chance is against the werewolves alone, and a tanner's is that of winning alone."""
    game = GAMES["changelings"]
    for size in game.sizes:
        for number, deck in enumerate(islice(random_decks(size, Random(f"tuning {size}")), games)):
            series = played_games(
                game,
                Settings(deck=deck, night="quick"),
                size,
                game.policies["clever"],
                seed=f"tuning {size} {number}",
            )
            sides, found = outcome_of(next(series).state).winning_sides, features(deck, size)
            if {VILLAGE, WEREWOLVES}.intersection(sides):
                yield VILLAGE, (found, VILLAGE in sides)
            if sides and any(ROLES[role].team == TANNER for role in deck):
                yield TANNER, (found, sides == (TANNER,))


def fitted(data: list[Example]) -> dict[str, float]:
    """A logistic regression, by Newton's method."""
    names = sorted({name for found, _ in data for name in found})
    inputs = np.array([[found.get(name, 0) for name in names] for found, _ in data], dtype=float)
    outcomes, weights = np.array([has_won for _, has_won in data]), np.zeros(len(names))
    for _ in range(10):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, inputs.T @ (outcomes - chances) - RIDGE * weights)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    played = list(examples(int(sys.argv[1]) if sys.argv[1:] else GAMES_A_SIZE))
    tuning = {side: fitted([each for model, each in played if model == side]) for side in (VILLAGE, TANNER)}
    TUNING.write_text(json.dumps(tuning, indent=1) + "\n")


if __name__ == "__main__":
    main()
