from tests.engine.games.egghunt.hunting import Hunt, over_seeds
from tests.engine.playing import Sitting


def test_the_held_egg_goes_to_the_killer_and_the_collection_stays():
    hunt = Hunt("possessed", "love golden")
    hunt.night(Ada="Bo")
    assert (hunt.eggs("Ada"), hunt.eggs("Bo"), hunt.card("Bo")) == (["possessed", "love"], ["golden"], None)


def test_two_who_kill_each_other_collect_each_others_held_egg():
    hunt = Hunt("possessed", "golden")
    hunt.night(Ada="Bo", Bo="attack Ada")
    assert (hunt.eggs("Ada"), hunt.eggs("Bo"), hunt.score("Ada")) == (["golden"], ["possessed"], 5)


def test_the_dead_cannot_be_targeted_and_only_chat():
    hunt = Hunt("possessed", "love")
    hunt.night(Ada="Bo")
    assert not hunt.view("Bo").prompts
    assert all(choice.id != "Bo" for prompt in hunt.view("Ada").prompts for choice in prompt.choices)
    hunt.dusk()
    hunt.use("Ada")
    assert "Bo" not in hunt.choices("Ada")
    assert [prompt.kind for prompt in hunt.view("Bo").prompts] == ["seance"]


def test_a_player_who_leaves_dies_whatever_they_hold_and_a_random_player_gets_it():
    def heir(seed):
        hunt = Hunt("hardboiled love", seed=seed)
        hunt.leave("Ada")
        assert ("Ada" in hunt.alive, hunt.eggs("Ada")) == (False, ["love"])
        return hunt.owner("hardboiled")

    assert over_seeds(heir) == {"Bo", "Cy", "Di", "Ed"}


def test_leaving_at_night_is_death_at_once_and_an_action_aimed_at_the_leaver_costs_nothing():
    hunt = Hunt("sneaky", "possessed")
    hunt.dusk()
    hunt.use("Ada", "Bo")
    hunt.use("Bo", "Cy")
    hunt.leave("Bo")
    assert "Bo has left, so your egg stays unused." in hunt.told("Ada")
    hunt.night()
    assert (hunt.alive, hunt.egg("sneaky").uses) == (["Ada", "Cy", "Di", "Ed"], 2)


def test_the_night_does_not_wait_for_a_leaver():
    hunt = Hunt()
    hunt.dusk()
    for player in hunt.players[1:]:
        hunt.pick(player, "done")
    hunt.leave("Ada")
    assert hunt.phase.name == "day"


def test_a_bluff_does_not_become_a_deed_when_a_leavers_egg_arrives():
    hunt = Hunt("possessed")
    hunt.dusk()
    for player in ("Bo", "Cy", "Di"):
        hunt.use(player, "Ed")
    hunt.use("Ed", "Bo")
    hunt.leave("Ada")
    hunt.night()
    assert len(hunt.alive) == 4


def test_a_game_that_empties_during_the_deal_still_ends():
    sitting = Sitting("egghunt", 5)
    for player in sitting.players[1:]:
        sitting.leave(player)
    for _ in ("story", "scores"):
        sitting.timeout()
    assert (sitting.phase.name, sitting.alive) == ("over", ["Ada"])
