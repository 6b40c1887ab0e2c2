from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_hexer_attacks_with_the_pack_and_also_blocks():
    game = Village("hexer doctor").night(Ada="Gus Bo", Bo="Gus")
    assert (game.dead, game.notes("Bo")) == (["Gus"], ["You were kept at home tonight."])


def test_the_hexer_never_blocks_the_same_player_twice_running():
    game = Village("hexer doctor", 9).night(Ada="Gus Bo").until("hexer")
    assert "Bo" not in game.choices("Ada")
    assert "Bo" in game.night().until("hexer").choices("Ada")


def test_someone_who_had_nothing_to_do_is_not_told_of_the_block():
    assert Village("hexer", night="brisk").night(Ada="Gus Bo", Bo="Cy").notes("Bo") == []


def test_with_a_blocker_in_the_deck_a_vision_comes_at_dawn_or_not_at_all():
    game = Village("hexer seer").until("seer")
    game.answer("Bo", "Ada")
    assert (game.flash("Bo"), game.notes("Bo")) == ("Your answer comes at dawn.", [])
    assert game.night().notes("Bo") == ["Ada is a werewolf."]
    assert Village("hexer seer").night(Ada="Gus Bo", Bo="Ada").notes("Bo") == [
        "You were kept at home tonight."
    ]


def test_a_blocked_power_costs_no_charge():
    game = Village("hexer witch").night(Ada="Gus Bo", Bo="Gus Ada")
    assert (game.dead, game.card("Bo")) == (["Gus"], ("witch", "Potions left: 1", "Poisons left: 1"))


def test_a_bind_comes_before_the_block():
    assert Village("hexer cupid").night(Ada="Cy Bo", Bo="Cy Di").dead == ["Cy", "Di"]
