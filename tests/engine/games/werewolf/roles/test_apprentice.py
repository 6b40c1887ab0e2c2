from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

# Becoming the seer is a change of role, which everyone knows of themselves.
KNOWS = Knows()


def test_the_apprentice_becomes_the_seer_at_the_first_dusk_without_one():
    game = Village("werewolf seer apprentice").night(Ada="Bo")
    assert game.card("Cy") == ("apprentice",)
    assert game.until("reaction").card("Cy") == ("apprentice",)
    assert game.until("news").card("Cy") == ("seer", "You have news. It is in your latest notes.")
    assert game.night(Cy="Ada").notes("Cy")[-1] == "Ada is a werewolf."


def test_the_seers_call_stays_while_an_apprentice_may_answer_it():
    game = Village("werewolf seer apprentice", 9, reveal=True).night(Ada="Bo")
    assert game.called() == ["pack", "seer"]
    assert game.condemn("Cy").badges["Cy"] == "Seer" and game.called() == ["pack"]


def test_a_living_fool_is_no_seer_and_the_apprentice_takes_the_true_seers_call():
    game = Village("werewolf seer fool apprentice")
    seers_card = game.card("Bo")
    assert game.night(Ada="Bo").until("pack").card("Di") == seers_card


def test_the_apprentice_succeeds_a_seer_who_left_before_the_first_night():
    game = Village("werewolf seer apprentice", begun=False)
    game.leave("Bo")
    assert game.until("news").card("Cy")[0] == "seer" and game.state.round == 1
