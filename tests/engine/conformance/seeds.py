"""Which games are played. DUSKBOX_BATCHES=50 plays fifty times as many, each batch with seeds of its own."""

import os

import pytest

from engine.games import GAMES, checked_settings
from engine.rules.refusals import Refusal

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
every_batch = pytest.mark.parametrize("batch", range(int(os.environ.get("DUSKBOX_BATCHES", "1"))))


def random_settings(game, head_count, rng):
    """Any playable mix of what the menus offer, leaning to the defaults."""
    while True:
        given = {
            option.key: rng.choice(option.values) for option in game.options(head_count) if rng.random() < 0.7
        }
        try:
            game.lineup(checked_settings(game, given), head_count)
        except Refusal:
            continue
        return given
