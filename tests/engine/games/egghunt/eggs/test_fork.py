import pytest

from tests.engine.games.egghunt.hunting import Hunt


@pytest.mark.parametrize("eggs", [("potato", "fork"), ("fork", "potato")])
def test_whoever_owns_both_is_defused_at_once_and_the_fork_rots(eggs):
    hunt = Hunt(*eggs)
    hunt.gift("Ada", "Bo")
    assert (hunt.eggs("Bo"), hunt.score("Bo")) == (["potato"], 5)
    assert "The Fork has gone rotten." in hunt.said()


def test_swapping_the_potato_for_the_fork_defuses_nothing():
    hunt = Hunt("potato", "fork")
    hunt.swap("Ada", "Bo")
    assert (hunt.score("Ada"), hunt.score("Bo")) == (3, 0)


def test_the_fork_defuses_for_the_dead_too():
    hunt = Hunt("poison fork", "potato")
    hunt.use("Ada", "poison", "Bo")
    hunt.lynch("Ada", hammer="Cy")
    hunt.night()
    hunt.dusk()
    assert (hunt.eggs("Ada"), hunt.score("Ada")) == (["potato"], 5)


def test_the_fork_is_not_wasted_on_a_defused_potato():
    hunt = Hunt("golden potato", "fork")
    hunt.night(Ada="defuse")
    hunt.gift("Bo", "Ada")
    assert hunt.score("Ada") == 13
