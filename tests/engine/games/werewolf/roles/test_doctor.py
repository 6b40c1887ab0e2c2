from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_doctor_may_save_themselves_night_after_night():
    assert Village().night(Ada="Cy", Cy="Cy").night(Ada="Cy", Cy="Cy").dead == []


def test_protection_lasts_one_night():
    assert Village().night(Cy="Ed").night(Ada="Ed").dead == ["Ed"]


def test_the_doctor_stops_every_attack_on_the_patient_but_not_poison():
    cast = "werewolf serial-killer doctor witch"
    assert Village(cast).night(Ada="Ed", Bo="Ed", Cy="Ed").dead == []
    assert Village(cast).night(Cy="Ed", Di="Ed").dead == ["Ed"]


def test_a_house_rule_keeps_the_doctor_from_picking_themselves():
    assert "Cy" not in Village(doctor_self=False).until("doctor").choices("Cy")


def test_a_house_rule_keeps_the_doctor_from_the_same_patient_two_nights_running():
    game = Village(doctor_repeat=False).night(Cy="Ed").until("doctor")
    assert "Ed" not in game.choices("Cy")
    assert "Ed" in game.night(Cy="Flo").until("doctor").choices("Cy")
