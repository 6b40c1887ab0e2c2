"""Every line of the closing story, every award and every hint is true when it is given."""

import os
from itertools import cycle, product

import pytest

from engine.games import GAMES
from tests.engine.games.claims import Audit, Match
from tests.engine.games.egghunt.hint_claims import HINT_CLAIMS
from tests.engine.games.egghunt.hunting import Hunt
from tests.engine.games.egghunt.story_claims import STORY_CLAIMS

GAMES_PLAYED = 120 * int(os.environ.get("DUSKBOX_BATCHES", "1"))
SCOPE = (
    r"say\.(story\.|end\.|last_chance|last_place|score|win|shared_win|nobody_died|second_quiet|no_v)"
    r"|award\..*reason|hint\.|fact\.(?!in_hand)|note\.died"
)


@pytest.fixture
def audit():
    return Audit("egghunt", SCOPE, STORY_CLAIMS | HINT_CLAIMS)


def test_every_variant_of_every_line_has_a_check(audit):
    assert (audit.unchecked(), audit.unused()) == ([], [])


@pytest.mark.slow
def test_everything_said_is_true_and_everything_is_said(audit):
    policies = GAMES["egghunt"].policies.values()
    sizes = cycle((5, 6, 7, 8, 5, 6, 10, 7, 9, 12, 5, 6, 18))
    kinds = cycle(product(("table", "forum"), ("all", "all", "starter"), policies, (0, 0.01)))
    for seed, size, (pace, eggs, policy, leaving) in zip(range(GAMES_PLAYED), sizes, kinds, strict=False):
        audit.follow(Match("egghunt", seed, size, pace=pace, eggs=eggs), policy, leaving)
    # In these nobody plays, and in most of them people drift away.
    for seed in range(GAMES_PLAYED // 2):
        audit.follow(Match("egghunt", seed, 5), None, leaving=(0, 0.3, 0.6)[seed % 3])
    assert sorted(audit.keys - audit.seen) == []


def remembered(hunt):
    """The kinds of episode that the story may tell, and whether anyone is honoured for saving a life."""
    awards = hunt.game.awards(hunt.state, hunt.journal.recap)
    return set(hunt.state.episodes), any(hunt.text(award.title) == "Good egg" for award in awards)


def test_nobody_has_saved_or_failed_to_kill_a_player_who_is_blown_up_that_dawn():
    hunt = Hunt("potato", "possessed", "love", "golden", "annoying", seats=6)
    hunt.night()
    hunt.night(Di="attack Ada", Cy="Ada", Bo="Ada", Ed="Bo")
    assert "Ada" not in hunt.alive
    assert remembered(hunt) == (set(), False)


def test_curing_a_player_whom_poison_cannot_kill_saves_no_life():
    hunt = Hunt("hardboiled", "poison", "love", "possessed")
    hunt.use("Bo", "poison", "Ada")
    hunt.night(Cy="Ada", Di="Ada")
    assert hunt.score("Cy") == 4
    assert remembered(hunt) == (set(), False)


def test_the_story_does_not_say_that_a_player_with_two_healers_would_have_died_but_for_one():
    hunt = Hunt("golden", "possessed", "love")
    hunt.night(Ada="heal Di", Bo="Di", Cy="Di")
    assert remembered(hunt) == (set(), True)


def test_gold_that_the_last_player_died_holding_is_not_said_to_be_theirs():
    hunt = Hunt("golden potato", "possessed")
    hunt.night()
    for player in ("Cy", "Di", "Ed"):
        hunt.leave(player)
    hunt.dusk()
    hunt.use("Ada", "attack", "Bo")
    hunt.timeout()
    assert hunt.alive == []
    assert not [key for key in hunt.announced() if key.startswith("story.golden")]
