from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village


def _victims_and_charges(state, seat):
    charges = state.hands[seat].charges
    is_told = state.night and charges["potion"] and state.settings.night != "quick" and seat in state.alive
    return is_told and state.night.victims, dict(charges)


KNOWS = Knows(_victims_and_charges)


def test_the_witch_is_told_the_packs_choice_and_may_save_and_poison_in_one_night():
    game = Village("werewolf werewolf witch").until("witch", Ada="Gus")
    assert game.text(game.question("Cy").help) == "The pack has chosen Gus."
    assert game.choices("Cy") == ["Gus", "nobody"]
    assert game.night(Cy="Gus Ada").dead == ["Ada"]
    assert game.card("Cy") == ("witch", "Potions left: 0", "Poisons left: 0")


def test_she_may_save_herself_and_hold_back_what_she_does_not_use():
    game = Village("werewolf witch").night(Ada="Bo", Bo="Bo nobody")
    assert (game.dead, game.card("Bo")[1:]) == ([], ("Potions left: 0", "Poisons left: 1"))


def test_without_the_potion_she_is_not_told_and_with_nothing_left_she_is_still_called():
    game = Village("werewolf witch").night(Ada="Gus", Bo="Gus").until("witch", Ada="Flo")
    assert (game.question("Bo").kind, game.question("Bo").help) == ("poison", None)
    assert game.night(Bo="Ed").until("witch").flash("Bo") == "You have nothing to use tonight."


def test_the_potion_is_spent_whether_or_not_it_was_needed():
    game = Village("werewolf witch doctor").night(Ada="Gus", Bo="Gus", Cy="Gus")
    assert "Potions left: 0" in game.card("Bo")


def test_she_is_told_the_packs_choice_even_if_the_pack_is_blocked():
    game = Village("werewolf witch jailer").until("witch", Ada="Gus", Cy="Ada")
    assert game.text(game.question("Bo").help) == "The pack has chosen Gus."


def test_the_potion_saves_one_victim_and_only_from_the_pack():
    game = Village("werewolf cub witch", 9).night().condemn("Bo").night(Ada="Di Ed", Cy="Ed")
    assert game.dead == ["Bo", "Di"]
    assert Village("werewolf witch serial-killer").night(Ada="Gus", Bo="Gus", Cy="Gus").dead == ["Gus"]


def test_in_a_brisk_turn_the_packs_choice_is_behind_her_card():
    game = Village("werewolf witch", night="brisk").until("turn", Ada="Gus")
    assert game.card("Bo")[-2] == "The pack has chosen Gus."


def test_with_the_potion_gone_the_first_of_her_two_steps_is_still_not_the_poison():
    game = Village("werewolf witch", night="quick").night(Ada="Gus", Bo="Gus nobody")
    assert game.night(Bo="Cy nobody").dead == []


def test_in_a_quick_night_she_decides_blind_and_the_potion_is_spent_only_if_it_saves():
    game = Village("werewolf witch", night="quick").night(Ada="Gus", Bo="Flo nobody")
    assert (game.dead, game.card("Bo")[1]) == (["Gus"], "Potions left: 1")
    game.night(Ada="Flo", Bo="Flo nobody")
    assert (game.dead, game.card("Bo")[1]) == (["Gus"], "Potions left: 0")
