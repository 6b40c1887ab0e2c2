import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_bodyguard_dies_in_the_wards_place_and_cannot_guard_themselves():
    game = Village("werewolf bodyguard").until("bodyguard", Ada="Gus")
    assert "Bo" not in game.choices("Bo")
    assert game.night(Bo="Gus").dead == ["Bo"]


def test_a_bodyguard_who_is_the_doctors_patient_lives():
    assert Village("werewolf bodyguard doctor").night(Ada="Gus", Bo="Gus", Cy="Bo").dead == []


@pytest.mark.parametrize("saviour", ["doctor", "witch", "jailer"])
def test_an_attack_that_is_stopped_earlier_never_reaches_the_bodyguard(saviour):
    assert Village(f"werewolf bodyguard {saviour}").night(Ada="Gus", Bo="Gus", Cy="Gus").dead == []


def test_the_bodyguard_comes_before_the_wards_own_power():
    game = Village("werewolf bodyguard cursed").night(Ada="Cy", Bo="Cy")
    assert (game.dead, game.card("Cy")) == (["Bo"], ("cursed",))


def test_poison_is_no_attack():
    assert Village("werewolf bodyguard witch").night(Bo="Gus", Cy="Gus").dead == ["Gus"]
