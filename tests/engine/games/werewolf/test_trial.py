"""A trial day, for seven: three accusers make a trial."""

import re

import pytest

from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line, line
from engine.wording.translator import translator
from tests.engine.games.werewolf.village import Village


def accuse(game, accused):
    for voter in game.alive:
        if game.state.stage == "day" and voter != accused:
            game.answer(voter, accused)
    return game


def on_trial(accused="Ada", **settings):
    return accuse(Village(day="trial", **settings).night(), accused)


def acquit(game):
    game.advance()
    while game.state.stage == "jury":
        game.timeout()
    return game.listen()


@pytest.mark.parametrize(("head_count", "needed"), [(4, 2), (6, 2), (7, 3), (9, 3), (10, 4)])
def test_a_third_of_the_living_and_at_least_two_make_a_trial(head_count, needed):
    game = Village("werewolf", head_count, day="trial").night()
    assert game.scene.majority == needed
    assert game.vote("Ada", *game.players[1:needed]).scene.accused is None
    assert game.vote("Ada", game.players[needed]).scene.accused == "Ada"


def test_with_three_alive_one_accuser_is_not_enough():
    assert Village("werewolf", 4, day="trial").night(Ada="Di").vote("Ada", "Bo").scene.accused is None


@pytest.mark.parametrize(
    "ends_it", [lambda game: game.answer("Ada", "done"), Village.advance, Village.timeout]
)
def test_the_accused_has_the_floor_for_30_seconds_or_until_they_or_next_end_it(ends_it):
    game = on_trial()
    assert (game.phase.seconds, game.scene.speaker) == (30, "Ada")
    assert [player for player in game.players if game.question(player)] == ["Ada"]
    ends_it(game)
    assert (game.phase.seconds, game.phase.turns, game.scene.speaker, game.scene.accused) == (
        20,
        True,
        None,
        "Ada",
    )
    assert (game.choices("Ada"), game.choices("Bo")) == ([], ["guilty", "spare"])


def test_the_ballots_are_hidden_until_all_are_in_and_then_shown_together():
    game = on_trial().until("jury")
    before = game.scene, game.view("Gus")
    game.vote("guilty", "Cy", "Di", "Ed", "Flo").vote("spare", "Bo")
    assert (game.scene, game.view("Gus")) == before
    game.vote("spare", "Gus")
    assert list(map(game.text, game.scene.facts)) == ["Guilty: Cy, Di, Ed and Flo.", "Spare: Bo and Gus."]
    assert game.listen().dead == ["Ada"]


def test_one_guilty_vote_of_ten_gets_a_reminder_and_a_second_clock_and_then_the_accused_is_spared():
    game = on_trial(head_count=11).until("jury").vote("guilty", "Cy")
    game.timeout()
    assert (game.heard()[-1], game.phase.key, game.phase.seconds) == ("more_time", "jury-2", 20)
    assert (game.choices("Cy"), game.choices("Bo")) == ([], ["guilty", "spare"])
    game.timeout()
    assert game.heard()[-2:] == ["jury_count", "too_few_jurors"]
    assert list(map(game.text, game.scene.facts)) == ["Guilty: Cy.", "Too few voted: 1 of 10."]
    assert (game.listen().dead, game.state.stage, "Ada" in game.choices("Bo")) == ([], "day", False)


def test_half_of_the_jury_is_enough_and_votes_from_before_the_reminder_count():
    at_once = on_trial().until("jury").vote("guilty", "Cy", "Di").vote("spare", "Bo")
    reminded = on_trial().until("jury").vote("guilty", "Cy", "Di").until("jury-2").vote("spare", "Bo")
    for game in (at_once, reminded):
        game.timeout()
        assert game.listen().dead == ["Ada"]


def test_a_mayor_is_one_head_in_the_quorum():
    game = Village("werewolf mayor", 4, day="trial").night().use_power("Bo", "declare")
    accuse(game, "Ada").until("jury").vote("guilty", "Bo").timeout()
    assert game.heard()[-1] == "more_time"


def test_each_trial_of_a_day_gets_its_own_reminder():
    assert acquit(accuse(acquit(on_trial()), "Bo")).heard().count("more_time") == 2


@pytest.mark.parametrize("guilty", range(7))
def test_the_count_is_always_said(guilty):
    game = on_trial().until("jury")
    game.vote("guilty", *game.players[1 : 1 + guilty]).vote("spare", *game.players[1 + guilty :])
    assert f"Guilty, {guilty}. Spare, {6 - guilty}." in game.transcript()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_way_of_saying_the_count_names_both_choices_as_the_buttons_do(language):
    words = translator(language)
    guilty, spare = (words.text(Line(f"werewolf.choice.{key}")).lower() for key in ("guilty", "spare"))
    for variant in range(len(words.entries["werewolf.say.jury_count"])):
        said = words.text(line("werewolf.say.jury_count", guilty=7, spare=5), variant=variant).lower()
        seven, five = (re.search(number, said).start() for number in ("7|七", "5|五"))
        assert -1 < said.find(guilty) < said.find(spare) and seven < five, said


def test_a_tie_spares_and_the_spared_cannot_be_accused_again_that_day():
    game = Village(day="trial").night().vote("Gus", "Flo").vote("Ada", "Bo", "Cy", "Di").until("jury")
    game.vote("guilty", "Bo", "Cy", "Di").vote("spare", "Ed", "Flo", "Gus").listen()
    assert (game.dead, game.scene.votes, game.scene.accused) == ([], {}, None)
    assert "Ada" not in game.choices("Bo")
    assert "Ada" in game.night().choices("Bo")


def test_a_third_acquittal_ends_the_day():
    game = acquit(accuse(acquit(on_trial()), "Bo"))
    assert game.state.stage == "day"
    assert (acquit(accuse(game, "Cy")).phase.key, game.dead) == ("reaction", [])


def test_it_takes_a_majority_and_not_a_third_to_end_the_day_with_nobody():
    game = Village(day="trial").night().vote("nobody", "Ada", "Bo", "Cy")
    assert game.phase.key == "day"
    assert game.vote("nobody", "Di").phase.key == "reaction"


def test_the_talk_shares_one_clock_that_the_trial_does_not():
    game = Village(day="trial", day_seconds=180).night()
    first, trial = game.phase, accuse(game, "Ada").phase
    second = acquit(game).phase
    assert first.clock == second.clock is not None and trial.clock is None and first.key != second.key


@pytest.mark.parametrize("stage", ["defence", "jury"])
def test_if_the_accused_leaves_the_trial_is_off_and_the_day_goes_on(stage):
    game = on_trial("Ed").until(stage)
    game.leave("Ed")
    assert (game.dead, game.state.stage, game.scene.accused) == (["Ed"], "day", None)


def test_a_jurors_ballot_leaves_with_them_and_nobody_waits_for_a_leaver():
    game = on_trial("Ed", head_count=9).until("jury").vote("guilty", "Ada", "Bo", "Cy", "Di")
    game.vote("spare", "Flo", "Gus", "Hal").leave("Di")
    game.leave("Ivy")
    assert game.listen().dead == ["Di", "Ivy"]
