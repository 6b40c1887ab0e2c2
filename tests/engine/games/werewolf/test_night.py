"""Classic's night. Ada and Bo are the werewolves, Cy is the doctor and Di the seer."""

import pytest

from engine.rules.occasion import Occasion
from engine.rules.refusals import Refusal
from tests.engine.games.werewolf.village import Village


def test_werewolves_know_each_other():
    game = Village()
    assert (game.card("Ada"), game.card("Cy")) == (("werewolf", "Your pack: Bo"), ("doctor",))


def test_night_comes_first_and_calls_last_15_10_and_10_seconds():
    assert Village().calls() == [("pack", 15), ("doctor", 10), ("seer", 10)]


def test_calls_are_half_as_long_again_while_anyone_is_new():
    assert Village(occasion=Occasion(has_newcomers=True)).calls() == [
        ("pack", 23),
        ("doctor", 15),
        ("seer", 15),
    ]


def test_a_role_that_is_not_in_the_deck_is_not_called():
    assert Village("werewolf seer").called() == ["pack", "seer"]


def test_a_dead_role_is_still_called():
    assert Village().night(Ada="Di").called() == ["pack", "doctor", "seer"]


def test_a_call_is_dropped_once_its_role_was_revealed_dead():
    assert Village(reveal=True).night(Ada="Di").called() == ["pack", "doctor"]


def test_a_leavers_call_is_never_dropped():
    game = Village(reveal=True).night()
    game.leave("Di")
    assert game.called() == ["pack", "doctor", "seer"]


def test_a_revealed_team_drops_a_call_only_when_nobody_of_its_camp_is_left():
    game = Village("werewolf serial-killer seer", 9, reveal="team").night(Ada="Cy")
    assert game.called() == ["pack", "seer", "serial-killer"]
    assert game.condemn("Bo").called() == ["pack", "seer"]


def test_the_pack_is_called_even_when_it_is_known_to_be_dead():
    assert Village("werewolf serial-killer", reveal=True).night().condemn("Ada").called()[0] == "pack"


def test_eyes_are_shut_before_the_next_role_has_anything_on_its_phone():
    game = Village().until("after-pack")
    assert game.said() == "Werewolves, close your eyes."
    assert game.phase.secret and not any(game.view(player).prompts for player in game.players)


def test_a_call_does_not_end_when_it_is_answered_or_on_next():
    game = Village().until("seer")
    game.answer("Di", "Ada")
    with pytest.raises(Refusal):
        game.advance()
    assert game.phase.key == "seer"


def test_werewolves_pick_a_living_non_werewolf_and_see_each_others_picks():
    game = Village().until("pack")
    assert game.choices("Ada") == ["Cy", "Di", "Ed", "Flo", "Gus"]
    game.answer("Bo", "Flo")
    assert {c.id: game.text(c.detail) for c in game.question("Ada").choices if c.detail} == {"Flo": "Bo"}
    assert game.question("Ada").key == game.question("Bo").key


def test_the_pack_is_awake_together_in_its_call_alone():
    game, awake = Village(), {}
    while game.phase.key != "day":
        awake[game.phase.key] = game.game.awake_together(game.state)
        game.timeout()
    assert {key: players for key, players in awake.items() if players} == {"pack": ("Ada", "Bo")}


def test_an_empty_call_asks_what_a_full_one_would():
    game = Village().night(Ada="Di").until("seer")
    empty, full = game.game.empty_call(game.state), Village().until("seer").question("Di")
    assert (empty.key, empty.kind, empty.title, empty.final) == (full.key, full.kind, full.title, full.final)
    assert [choice.id for choice in empty.choices] == game.alive


def test_a_choice_can_be_changed_until_its_call_ends():
    game = Village().until("pack")
    game.answer("Ada", "Ed")
    game.answer("Ada", "Flo")
    assert game.night().dead == ["Flo"]


def test_the_most_picked_is_attacked():
    assert Village("werewolf werewolf werewolf", 9).night(Ada="Ed", Bo="Flo", Cy="Flo").dead == ["Flo"]


def test_a_tie_among_werewolves_is_drawn_among_the_tied():
    games = [Village(seed=str(seed)).night(Ada="Ed", Bo="Flo") for seed in range(12)]
    assert {tuple(game.dead) for game in games} == {("Ed",), ("Flo",)}


def test_with_no_pick_there_is_no_attack():
    assert Village().night().dead == []


def test_an_attacked_doctor_or_seer_still_acts():
    seer = Village().night(Ada="Di", Di="Ada")
    assert (seer.dead, seer.notes("Di")) == (["Di"], ["Ada is a werewolf."])
    assert Village().night(Ada="Cy", Cy="Ed").notes("Cy") == ["You protected Ed."]


def test_dawn_says_who_died_but_never_why():
    assert "We have lost Ed." in Village().night(Ada="Ed").transcript()
    assert Village().night(Ada="Ed", Cy="Ed").transcript() == Village().night().transcript()


def test_no_screen_shows_a_death_or_a_role_until_the_narrator_has_told_it():
    game = Village(reveal=True).until("daybreak", Ada="Ed")
    assert "Ed was a villager" in game.said()
    assert (game.dead, game.badges, game.question("Flo")) == ([], {}, None)
    game.timeout()
    assert (game.dead, game.badges, game.phase.name) == (["Ed"], {"Ed": "Villager"}, "day")


def test_a_leaver_dies_at_dawn_by_night_and_the_doctor_cannot_help():
    game = Village(reveal=True).until("doctor")
    game.answer("Cy", "Ed")
    game.leave("Ed")
    assert (game.dead, game.question("Cy").chosen) == ([], None)
    assert (game.night().dead, game.badges) == (["Ed"], {})


def test_a_leaving_werewolf_takes_their_pick_along():
    game = Village().until("pack")
    game.answer("Ada", "Ed")
    game.leave("Ada")
    assert game.night().dead == ["Ada"]


def test_every_death_of_a_dawn_settles_before_a_winner_is_declared():
    game = Village("werewolf", 5).until("after-pack", Ada="Bo")
    for leaver in ("Cy", "Di", "Ada"):
        game.leave(leaver)
    assert game.winners == []
    assert game.night().winners == ["Bo", "Ed"]
