"""The lobby suggests the game that suits the head count and the time left."""

from itertools import islice
from statistics import mean

import pytest

from engine.games import GAMES
from engine.rules.fit import Fit
from engine.simulation.duration import seconds_at_a_table
from engine.simulation.matches import played_games
from tests.engine.tabletop import Tabletop


@pytest.mark.parametrize(
    ("head_count", "time", "game", "why"),
    [
        (3, "none", "changelings", "table of 3"),
        (4, "240", "changelings", "table of 4"),
        (7, "none", "lanterns", "25 min"),
        (7, "15", "werewolf", "time left"),
        (12, "60", "werewolf", "table of 12"),
        (20, "15", "werewolf", "Time is short"),
    ],
)
def test_the_suggestion_gives_its_reason_and_changes_nothing(head_count, time, game, why):
    box = Tabletop(head_count)
    box.choose(f"time_left/{time}")
    suggestion = box.table["suggestion"]
    assert (suggestion["game"], box.table["game"]) == (game, "werewolf") and why in suggestion["text"]


def test_two_get_no_suggestion():
    assert Tabletop(2).table["suggestion"] is None


@pytest.mark.parametrize(
    "take", [lambda box: box.choose("suggestion/changelings"), lambda box: box.press("select", held=True)]
)
def test_one_tap_or_press_takes_it(take):
    box = Tabletop(3)
    assert box.panel.suggestion.title == "Changelings"
    take(box)
    assert (box.table["game"], box.panel.suggestion, box.panel.next) == ("changelings", None, "Deal")


def test_it_follows_what_a_game_declares(monkeypatch):
    monkeypatch.setattr(type(GAMES["egghunt"]), "fit", Fit(best_sizes=range(7, 8), minutes=(5, 5)))
    assert Tabletop(7).table["suggestion"]["game"] == "egghunt"


def test_the_time_counts_down_across_a_restart_and_stops_at_nothing(tmp_path):
    box = Tabletop(3, folder=tmp_path)
    box.choose("time_left/15")
    box.wait(5 * 60 + 1)
    box.restart()
    box.wait(600)
    box.press()
    assert box.table["minutes_left"] == 10
    box.wait(12 * 60)
    assert box.table["minutes_left"] == 0


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_declared_length_is_near_that_of_simulated_play(game):
    size = game.fit.best_sizes[0]
    games = played_games(game, game.settings_type(), size, game.policies["clever"], seed=1)
    simulated = mean(map(seconds_at_a_table, islice(games, 12))) / 60
    assert 2 / 3 < game.fit.minutes_for(size, game.sizes) / simulated < 3 / 2
