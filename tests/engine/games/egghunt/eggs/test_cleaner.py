import pytest

from tests.engine.games.egghunt.hunting import FAILED, Hunt


@pytest.mark.parametrize(("egg", "points"), [("cleaner", 3), ("golden", 6)])
def test_the_cleaner_adds_a_point_to_any_egg_of_its_owners(egg, points):
    hunt = Hunt("cleaner golden")
    hunt.night(Ada=egg)
    assert (hunt.egg(egg).points, hunt.score("Ada")) == (points, 8)


def test_polishing_an_egg_that_has_just_been_stolen_fails():
    hunt = Hunt("sneaky", "cleaner golden")
    hunt.night(Ada="Bo", Bo="golden")
    assert (hunt.told("Bo")[0], hunt.egg("golden").points, hunt.score("Bo")) == (FAILED, 5, 2)
