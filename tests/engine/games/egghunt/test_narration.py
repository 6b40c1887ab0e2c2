"""The narrator follows the game, and no screen runs ahead of it."""

from random import Random

import pytest

from engine.rules import play
from engine.rules.occasion import Occasion
from tests.engine.games.egghunt.hunting import Hunt
from tests.engine.playing import Sitting


def on_screen(hunt):
    return hunt.text(hunt.phase.title), hunt.phase.detail and hunt.text(hunt.phase.detail), len(hunt.alive)


def at_a_bloody_dawn():
    hunt = Hunt("golden", "possessed", "love", "nosy", "holy")
    hunt.dusk()
    hunt.use("Ada", "attack", "Cy")
    hunt.use("Bo", "Di")
    hunt.listening = True
    return hunt


def test_each_death_is_shown_with_its_own_line_and_the_day_opens_after_them():
    hunt, seen = at_a_bloody_dawn(), []
    for _ in range(4):
        hunt.timeout()
        seen.append((*on_screen(hunt), *hunt.announced()))
    assert seen == [
        ("Dawn", "The night is over", 5, "dawn"),
        ("Dawn", "Cy was killed", 4, "died.attack"),
        ("Dawn", "Di was killed", 3, "died.attack"),
        ("Day 2", None, 3, "day"),
    ]


def test_a_victims_own_phone_knows_nothing_until_the_narrator_gets_there():
    hunt = at_a_bloody_dawn()
    before = hunt.view("Di").secrets
    for _ in ("dawn", "Cy"):
        hunt.timeout()
        assert (hunt.view("Di").secrets, hunt.notes("Di"), hunt.view("Di").prompts) == (before, [], ())
    hunt.timeout()
    assert "You are out" in hunt.flash("Di")
    hunt.timeout()
    assert "lost the Nosy Egg" in hunt.notes("Di")[0]


def test_ending_the_game_during_the_news_loses_no_note():
    hunt = at_a_bloody_dawn()
    hunt.timeout()
    hunt.do(play.EndEarly())
    assert "lost the Nosy Egg" in hunt.notes("Di")[0] and hunt.alive == ["Ada", "Bo", "Ed"]


def test_leaving_during_the_news_undoes_no_action():
    hunt = Hunt("annoying")
    hunt.dusk()
    hunt.use("Ada", "Bo")
    hunt.listening = True
    hunt.timeout()
    hunt.leave("Bo")
    hunt.timeout()
    assert hunt.notes("Ada") == ["You used your egg to block Bo."]


def test_the_story_tells_the_secrets_before_the_scores():
    hunt = Hunt("golden", "possessed", "love", "sneaky")
    for player, kind in zip(hunt.players, ("golden", "possessed", "love", "sneaky", "holy"), strict=True):
        hunt.state.nests[player].dealt = kind
    hunt.night(Bo="Ed", Cy="Ed", Di="Ada")
    hunt.night(Bo="Cy")
    hunt.listening = True
    while hunt.phase.key != "story":
        hunt.timeout()
    assert not hunt.winners
    assert hunt.said().split("The hunt is over. ")[1] == (
        "It all began with the gold in the hands of Ada, and the wicked egg with Bo. "
        "Di crept up on Ada, and made off with the Golden Egg. "
        "Ed would have died, but for a secret cure from Cy. "
        "The thing in the night that took Cy was Bo. "
        "And the Golden Egg found its last home with Di."
    )


@pytest.mark.parametrize("head_count", [5, 6, 9, 14])
@pytest.mark.parametrize("is_idle", [False, True])
def test_every_story_has_four_or_five_sentences(head_count, is_idle):
    table, rng = Sitting("egghunt", head_count), Random(head_count)
    table.advance()
    while table.phase.key != "story":
        table.timeout() if is_idle else table.take_a_bots_step(rng)
    assert sum(".say.story." in event.line.key for event in table.latest) in (4, 5)


@pytest.mark.parametrize(
    ("other_votes", "remarks"),
    [
        ({}, ["remark.unopposed"]),
        ({"Gus": "Ada"}, []),
        ({"Gus": "Ada", "Flo": "Ada", "Ed": "Ada"}, ["remark.narrow"]),
    ],
)
def test_a_verdict_is_called_unopposed_or_narrow_only_if_it_was(other_votes, remarks):
    hunt = Hunt(seats=7)
    for voter, target in other_votes.items():
        hunt.vote(voter, target)
    hunt.lynch("Gus", hammer="Di")
    assert [key for key in hunt.announced() if key.startswith("remark")] == remarks


def test_a_day_without_votes_and_a_second_quiet_night_are_told_as_such():
    hunt = Hunt()
    hunt.dusk()
    assert "no_votes" in hunt.announced()
    hunt.night()
    assert "nobody_died" in hunt.announced()
    hunt.vote("Ada", "Bo")
    hunt.dusk()
    assert "no_verdict" in hunt.announced()
    hunt.night()
    assert "second_quiet_night" in hunt.announced()


def test_the_narrator_remembers_the_last_game():
    hunt = Hunt(seats=7)
    hunt.state.occasion = occasion = Occasion(False, 1, last_winners=("Bo",), last_first_out=("Ed",))
    hunt.lynch("Ed", hammer="Ada")
    assert "remark.first_out_again" in hunt.announced()
    hunt.night()
    hunt.lynch("Bo", hammer="Cy")
    assert "remark.champion_out" in hunt.announced()
    _, events = play.start(hunt.game, hunt.players, hunt.state.settings, "", occasion)
    assert "The last hunt went to Bo." in " ".join(hunt.text(event.line) for event in events)
