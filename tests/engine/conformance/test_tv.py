"""The twins compare what the TV alone is given."""

import pytest

from engine.games import GAMES
from engine.rules.tableau import Tableau
from tests.engine.conformance.leaks import Planter
from tests.engine.conformance.test_planted_leaks import hunt


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_a_spotlight_on_the_villain_is_caught(game_id, monkeypatch):
    plant = Planter(GAMES[game_id], monkeypatch)
    plant.after(plant.game, "tableau", lambda _, state: Tableau(lit=(plant.villain(state),)))
    hunt(plant.game, "TV", ("cards",) * 4)
