"""The narrator follows the game, and no screen runs ahead of it."""

from random import Random

import pytest

from engine.rules import play
from engine.rules.occasion import Occasion
from tests.engine.games.at_night.village import Village
from tests.engine.playing import Sitting


def keys(table):
    return [event.line.key.rpartition(".")[2] for event in table.latest if event.delivery == "spoken"]


def test_the_story_comes_before_any_screen_shows_the_winner_and_names_the_thief_last():
    table = Village(4)
    table.vote(Ada="Bo", Cy="Ada")
    table.load_dice(lambda state: state.named == "Bo")
    table.timeout()
    assert table.state.winning_side and not table.winners
    table.timeout()
    assert (table.phase.key, table.winners) == ("story", [])
    assert table.said().endswith("In the end, Ada was brought to justice by Cy.")
    assert table.said().count("Ada") == 1


def test_the_story_tells_of_the_police_blunder_the_witness_and_the_thefts():
    table = Village(4)
    table.vote(Bo="Ada")
    table.rob("Bo", 6)
    table.vote(twice=["Cy"], Ada="Di", Cy="Di")
    table.until("verdict").roll_for_help(1)
    assert table.said() == (
        "Here is what really happened, in 2 rounds. "
        "In round 1 you had the thief, until the police took away that one vote. "
        "Bo voted for the thief in round 1, but it was not enough. "
        "The thief made off with the savings of Bo. The thief was Ada."
    )
    assert table.finish().state.ending.first_out == ("Bo",)


@pytest.mark.parametrize("head_count", range(3, 11))
def test_every_story_has_four_or_five_sentences(head_count):
    for seed in range(5):
        table, rng = Sitting("at-night", head_count, str(seed)), Random(seed)
        while table.phase.key != "story":
            table.take_a_bots_step(rng)
        assert len(keys(table)) in (4, 5)


def test_a_game_whose_first_rounds_were_never_recorded_claims_nothing_about_them():
    table = Village()
    table.vote(Bo="Ada")
    table.until("day").state.history.clear()
    table.until("theft_roll").until("day").leave("Ada")
    assert keys(table) == ["length", "the_thief"]


def test_a_thief_who_leaves_during_the_story_of_their_win_hands_the_village_nothing():
    table = Village(3)
    table.rob("Bo", 6)
    table.until("story").leave("Ada")
    assert (table.finish().winners, table.text(table.phase.title)) == ([], "The thief wins")


def test_a_second_round_without_a_verdict_and_a_second_quiet_night_are_remarked_on():
    table, heard = Village(), []
    for _ in range(3):
        table.vote(Ada="Bo")
        heard += keys(table.until("verdict")) + keys(table.until("theft_roll"))
    assert heard == [
        "tied",
        "nothing_stolen",
        "tied_again",
        "second_quiet_night",
        "tied_again",
        "nothing_stolen",
    ]


@pytest.mark.parametrize(("victim", "is_remarked_on"), [("Bo", True), ("Cy", False)])
def test_being_out_first_twice_running_is_remarked_on(victim, is_remarked_on):
    table = Village(6, occasion=Occasion(games_played=1, last_first_out=("Bo",)))
    table.vote_out(victim)
    assert ("first_out_again" in keys(table)) == is_remarked_on
    table.roll_for_help(6)
    table.rob("Bo", 6)
    assert "first_out_again" not in keys(table)


def test_a_rematch_has_its_own_opening_and_names_a_thief_who_won():
    table = Sitting("at-night", 4)
    _, events = play.start(table.game, table.players, table.state.settings, "", Occasion(False, 1, ("Bo",)))
    said = " ".join(table.text(event.line) for event in events)
    assert "fresh gold" in said and "Bo won the last game" in said


def test_newcomers_are_taught_the_night_before_their_eyes_shut():
    table = Village(occasion=Occasion(has_newcomers=True)).until("briefing")
    assert not table.phase.secret and "pad" in table.text(table.latest[-1].line)


def test_a_vote_in_which_nobody_voted_is_not_called_a_tie():
    assert Village().until("verdict").said() == "Without votes, nobody is out."
