from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_on_the_night_after_the_cub_dies_the_pack_attacks_two_and_then_one_again():
    game = Village("werewolf cub", 9).night().condemn("Bo").night(Ada="Cy Di")
    assert game.dead == ["Bo", "Cy", "Di"]
    game.until("pack").answer("Ada", "Ed")
    assert game.question("Ada").chosen == "Ed"


def test_a_cub_killed_in_the_night_is_avenged_the_next():
    game = Village("werewolf cub witch", 9, night="quick").night(Cy="nobody Bo")
    assert game.night(Ada="Di Ed").dead == ["Bo", "Di", "Ed"]


def test_the_two_most_picked_are_attacked():
    game = Village("werewolf werewolf werewolf cub", 12).night().condemn("Di")
    assert game.night(Ada="Ed Flo", Bo="Flo Gus", Cy="Gus Hal").dead == ["Di", "Flo", "Gus"]


def test_the_pack_can_start_its_two_picks_again():
    game = Village("werewolf cub", 9).night().condemn("Bo").until("pack")
    game.answer("Ada", "Cy")
    assert "Cy" not in game.choices("Ada")
    game.answer("Ada", "again")
    assert game.night(Ada="Di Ed").dead == ["Bo", "Di", "Ed"]


def test_the_packs_call_is_always_long_enough_for_two_picks():
    game = Village("werewolf cub", 9)
    assert game.calls() == game.condemn("Bo").calls() == [("pack", 20)]


def test_a_cub_who_leaves_is_not_avenged():
    game = Village("werewolf cub", 9).night()
    game.leave("Bo")
    game.until("pack").answer("Ada", "Cy")
    assert game.question("Ada").chosen == "Cy"
