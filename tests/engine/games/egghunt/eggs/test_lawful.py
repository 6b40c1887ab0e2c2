import pytest

from tests.engine.games.egghunt.hunting import EGGS, Hunt

DISHONEST = ("clumsy", "sneaky", "possessed", "poison", "mimic", "potato")
READINGS = {"golden": "the Golden Egg", "": "no egg"} | dict.fromkeys(DISHONEST, "a dishonest egg")


@pytest.mark.parametrize("egg", [egg for egg in (*EGGS, "fragment1", "") if egg != "lawful"])
def test_lawful_learns_whether_a_held_egg_is_golden_dishonest_or_honest(egg):
    hunt = Hunt("lawful", egg)
    hunt.night(Ada="Bo")
    assert hunt.told("Ada")[0].startswith(f"Bo held {READINGS.get(egg, 'an honest egg')}")
