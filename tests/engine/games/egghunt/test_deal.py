import pytest

from engine.games import GAMES
from engine.games.egghunt.deal import draw_eggs, draw_order
from engine.games.egghunt.state import Settings
from tests.engine.games.egghunt.hunting import EGGS, Hunt
from tests.engine.playing import Sitting

DEALS = [draw_eggs(Settings(), size, str(seed)) for size in range(5, 19) for seed in range(30)]


def test_five_to_eighteen_may_play():
    assert list(GAMES["egghunt"].sizes) == list(range(5, 19))


def test_each_is_dealt_a_different_egg_and_any_egg_can_come_to_any_seat():
    assert all(len(set(deal)) == len(deal) for deal in DEALS)
    assert {deal[0] for deal in DEALS} == set(EGGS)


def test_golden_and_possessed_are_always_dealt():
    assert all({"golden", "possessed"} <= set(deal) for deal in DEALS)


def test_the_potato_brings_the_fork_but_the_fork_can_come_alone():
    seen = {("potato" in deal, "fork" in deal) for deal in DEALS}
    assert seen == {(True, True), (False, True), (False, False)}


def test_which_other_eggs_are_in_play_is_secret():
    one, other = Sitting("egghunt", 8, "one"), Sitting("egghunt", 8, "other")
    assert {egg.id for _, egg in one.state.owned_eggs()} != {egg.id for _, egg in other.state.owned_eggs()}
    assert one.journal.log == other.journal.log


def test_day_one_comes_first():
    hunt = Hunt()
    assert (hunt.phase.name, hunt.state.round) == ("day", 1)


@pytest.mark.parametrize(("pace", "day", "night"), [("table", 240, 75), ("forum", 72 * 3600, 24 * 3600)])
def test_the_pace_sets_the_clocks(pace, day, night):
    hunt = Hunt(pace=pace)
    assert hunt.phase.seconds == day
    hunt.dusk()
    assert hunt.phase.seconds == night
    assert hunt.game.unattended(hunt.state.settings) == (pace == "forum")


def test_priorities_are_fixed_and_the_middle_is_shuffled_once_a_game():
    orders = [draw_order(str(seed)) for seed in range(20)]
    assert {(*order[:4], order[-1]) for order in orders} == {
        ("golden", "chicken", "annoying", "love", "nosy")
    }
    assert {order.index("mimic") < order.index("possessed") for order in orders} == {True, False}
    hunt = Hunt()
    order = hunt.state.order
    hunt.night()
    assert hunt.state.order == order
