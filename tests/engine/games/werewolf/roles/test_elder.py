from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_elder_survives_the_packs_first_attack_and_is_not_told():
    game = Village("werewolf elder").night(Ada="Bo")
    assert game.view("Bo") == Village("werewolf elder").night().view("Bo")
    assert game.night(Ada="Bo").dead == ["Bo"]


def test_an_attack_that_the_doctor_stopped_does_not_use_up_the_elders_life():
    assert Village("werewolf elder doctor").night(Ada="Bo", Cy="Bo").night(Ada="Bo").dead == []


def test_the_elder_has_no_defence_against_others():
    assert Village("werewolf elder serial-killer").night(Cy="Bo").dead == ["Bo"]
