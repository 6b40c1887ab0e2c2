"""Fits the odds that the deck builder shows for Lanterns: `python -m scripts.tune_lanterns`.

Clever bots play every legal deck at every size, and a logistic model is fitted to the results.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np

from engine.games.lanterns.building import TUNING, features
from engine.games.lanterns.decks import CARDS
from engine.games.lanterns.game import Lanterns
from engine.games.lanterns.role import KEEPERS
from engine.games.lanterns.settings import Settings
from engine.rules.cards import Counts
from engine.simulation.matches import played_games

GAME = Lanterns()


def legal_decks(head_count: int) -> Iterator[Counts]:
    special = [role for role in CARDS.roles if not CARDS.fills_up(role)]
    for size in range(len(special) + 1):
        decks = (dict.fromkeys(roles, 1) for roles in combinations(special, size))
        yield from (deck for deck in decks if not CARDS.refusal_of(deck, head_count))


def keepers_wins(deck: Counts, head_count: int, games: int) -> int:
    settings = Settings(style="custom", deck=deck)
    played = played_games(GAME, settings, head_count, GAME.policies["clever"], seed=f"tuning {deck}")
    return sum(each.state.winning_side == KEEPERS for each in islice(played, games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each deck and size")
    games = parser.parse_args().games
    cases = [(deck, size) for size in GAME.sizes for deck in legal_decks(size)]
    names = sorted({name for case in cases for name in features(*case)})
    has = np.array([[name in features(*case) for name in names] for case in cases], dtype=float)
    shares, weights = np.array([keepers_wins(*case, games) / games for case in cases]), np.zeros(len(names))
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-has @ weights))
        weights += np.linalg.solve(has.T * (fitted * (1 - fitted)) @ has, has.T @ (shares - fitted))
    TUNING.write_text(json.dumps(dict(zip(names, weights.round(2).tolist(), strict=True)), indent=2) + "\n")
    print(f"{len(cases)} decks. The mean error is {np.abs(shares - fitted).mean():.1%}, chance included.")


if __name__ == "__main__":
    main()
