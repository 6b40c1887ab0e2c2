import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(lambda state, seat: dict(state.hands[seat].charges))


def test_the_vigilante_has_one_attack_from_the_second_night_and_may_hold_it_back():
    game = Village("werewolf werewolf vigilante")
    assert game.called() == ["pack"]
    assert game.night(Cy="nobody").night(Cy="Ada").dead == ["Ada"]
    assert game.until("vigilante").question("Cy") is None


def test_killing_a_member_of_the_village_kills_the_vigilante_whom_no_doctor_can_help():
    assert Village("werewolf vigilante doctor").night().night(Bo="Gus", Cy="Bo").dead == ["Bo", "Gus"]


@pytest.mark.parametrize("victim", ["minion", "tanner"])
def test_killing_anyone_else_is_no_shame(victim):
    assert Village(f"werewolf vigilante {victim}").night().night(Bo="Cy").dead == ["Cy"]


def test_an_attack_that_kills_nobody_is_spent_without_shame():
    saved = Village("werewolf vigilante doctor").night().night(Bo="Gus", Cy="Gus")
    assert (saved.dead, saved.card("Bo")) == ([], ("vigilante", "Attacks left: 0"))
    assert Village("werewolf vigilante").night().night(Ada="Gus", Bo="Gus").dead == ["Gus"]


def test_a_bodyguard_who_takes_the_blow_counts_as_the_victim():
    assert Village("werewolf vigilante bodyguard").night().night(Bo="Ada", Cy="Ada").dead == ["Bo", "Cy"]


def test_a_vigilante_who_is_attacked_still_strikes():
    assert Village("werewolf werewolf vigilante").night().night(Ada="Cy", Cy="Ada").dead == ["Ada", "Cy"]
