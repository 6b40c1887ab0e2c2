"""With `clues`, the table learns who voted for whom."""

from random import Random

from tests.engine.games.at_night.village import Village

BALLOTS = {"Ada": "Bo", "Bo": "Ed", "Cy": "Bo", "Di": "Bo"}


def after_the_vote(twice=(), **settings):
    table = Village(6, **settings)
    table.vote(twice=twice, **BALLOTS)
    table.load_dice(lambda state: state.named == "Ed")
    table.timeout()
    return table


def test_the_ballots_are_told_after_the_verdict_and_stay_on_show_through_the_next_talk():
    table = after_the_vote(clues=True)
    assert "Cy" not in table.said() and not table.view("Flo").scene.facts
    table.timeout()
    told = ["Ada, Cy and Di voted for Bo.", "Bo voted for Ed."]
    assert table.said() == " ".join(told)
    assert list(map(table.text, table.until("day").view("Flo").scene.facts)) == told
    assert not table.until("vote").view("Flo").scene.facts


def test_there_are_no_clues_by_default():
    table = after_the_vote().until("day")
    assert not table.view("Flo").scene.facts
    assert not any("voted for" in table.text(event.line) for event in table.journal.log)


def test_clues_never_show_a_token():
    plain, doubled = (after_the_vote(twice, clues=True).until("day") for twice in ((), ("Cy", "Di")))
    assert plain.view("Flo") == doubled.view("Flo")


def test_a_vote_without_ballots_has_no_clues():
    table = Village(clues=True).until("verdict")
    table.timeout()
    assert table.phase.key == "dusk"


def test_a_clever_bot_suspects_those_who_voted_out_an_innocent():
    table = after_the_vote(clues=True).until("vote")
    clever = table.game.policies["clever"]
    assert {clever(table.view("Flo"), Random(seed)).choice for seed in range(40)} == {"Ada", "Cy", "Di"}
