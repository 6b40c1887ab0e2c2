import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

# Everyone knows their own lover.
KNOWS = Knows()


def test_the_lovers_learn_each_others_names_at_dawn_and_not_each_others_teams():
    game = Village("werewolf cupid").until("after-cupid", Bo="Ada Cy")
    assert game.card("Cy") == ("villager",)
    assert game.night().card("Cy") == ("villager", "You are in love with Ada.")
    assert game.notes("Cy") == Village("werewolf cupid", seed="other").night(Bo="Cy Ada").notes("Cy")


def test_cupid_is_called_on_the_first_night_only_and_may_be_a_lover():
    game = Village("werewolf cupid").night(Bo="Bo Cy")
    assert game.card("Bo") == ("cupid", "You are in love with Cy.") and game.called() == ["pack"]


@pytest.mark.parametrize("picks", ["Bo Cy", "Cy Bo"])
def test_the_closing_story_names_a_cupid_in_love_only_once(picks):
    (told,) = (kept.line for kept in Village("werewolf cupid").night(Bo=picks).state.highlights)
    assert (told.key, told.values) == ("werewolf.say.story.bound_self", {"player": "Bo", "lover": "Cy"})


def test_one_pick_makes_no_lovers():
    assert Village("werewolf cupid").night(Bo="Cy").card("Cy") == ("villager",)


def test_lovers_who_die_in_the_night_are_named_together_without_a_cause():
    game = Village("werewolf cupid").night(Bo="Cy Gus", Ada="Gus")
    assert "We have lost Cy and Gus." in game.transcript() and "grief" not in game.heard()


def test_by_day_a_lover_follows_the_condemned():
    game = Village("werewolf cupid").night(Bo="Cy Gus").condemn("Gus")
    assert game.dead == ["Cy", "Gus"] and "Cy cannot bear it" in game.transcript()


def test_lovers_of_one_team_win_with_it():
    assert {"Cy", "Di"} <= set(Village("werewolf cupid").night(Bo="Cy Di").condemn("Ada").winners)


def test_mixed_lovers_keep_the_pack_from_winning_and_win_as_the_last_two():
    game = Village("werewolf werewolf cupid", 5).night(Cy="Ada Di", Ada="Ed")
    assert (game.winners, game.state.stage) == ([], "day")
    game.condemn("Bo").night(Ada="Cy")
    assert (game.winners, game.text(game.phase.title)) == (["Ada", "Di"], "The lovers win")


def test_mixed_lovers_do_not_win_with_their_teams():
    game = Village("werewolf cupid").night(Bo="Ada Cy").condemn("Ada")
    assert game.winners == ["Bo", "Di", "Ed", "Flo", "Gus"]


def test_lovers_become_mixed_when_one_changes_team():
    game = Village("werewolf cupid cursed").night(Bo="Cy Di", Ada="Cy")
    assert game.game.side(game.state, "Di") == "lovers"


@pytest.mark.parametrize("until", ["day", "pack"])
def test_a_lover_who_leaves_dissolves_the_bond(until):
    game = Village("werewolf cupid").night(Bo="Cy Di").until(until)
    game.leave("Di")
    assert (game.night().dead, game.card("Cy")) == (["Di"], ("villager",))
    assert "no longer in love" in game.notes("Cy")[-1]


def test_every_lover_is_told_what_happens_if_their_sides_differ_and_not_whether_they_do():
    mixed, alike = (
        Village(cast).night(Bo="Ada Cy") for cast in ("werewolf cupid", "seer cupid villager werewolf")
    )
    assert mixed.notes("Cy") == alike.notes("Cy") and "If your sides differ" in mixed.notes("Cy")[0]
