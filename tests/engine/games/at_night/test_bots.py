from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.simulation.tally import simulate
from tests.engine.games.at_night.village import Village

GAME = GAMES["at-night"]
RANDOM, CLEVER = GAME.policies["random"], GAME.policies["clever"]


def picks(policy, table, player):
    return {policy(table.view(player), Random(seed)).choice for seed in range(60)}


def test_a_random_voter_may_spend_a_token_only_when_holding_one():
    table = Village(3).until("vote")
    assert picks(RANDOM, table, "Bo") == {"Ada", "Cy", "spend"}
    assert picks(RANDOM, table, "Ada") == {"Bo", "Cy"}


def test_a_random_thief_always_steals():
    assert picks(RANDOM, Village(3).until("call"), "Ada") == {"Bo", "Cy"}


def test_a_clever_voter_saves_the_token_until_the_suspects_are_few():
    assert "spend" not in picks(CLEVER, Village(8).until("vote"), "Bo")
    table = Village(3).until("vote")
    assert picks(CLEVER, table, "Bo") == {"spend"}
    table.tap_token("Bo")
    assert picks(CLEVER, table, "Bo") == {"Ada", "Cy"}


def test_a_clever_thief_robs_the_cleared_and_is_then_content():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(6)
    assert picks(CLEVER, table.until("call"), "Ada") == {"Bo"}
    table.answer("Ada", "Bo")
    assert CLEVER(table.view("Ada"), Random(0)) is None


@pytest.mark.parametrize("thief", ["Ada", "Bo"])
def test_thief_and_villager_alike_spare_the_player_whom_the_police_last_named(thief):
    table = Village(6, thief=thief)
    table.vote(Cy="Di")
    table.until("day").until("vote")
    assert picks(CLEVER, table, "Ada") == {"Bo", "Cy", "Ed", "Flo"}


@pytest.mark.slow
@pytest.mark.parametrize(("side", "other", "head_count"), [("village", "thief", 5), ("thief", "village", 7)])
def test_each_side_does_better_when_clever(side, other, head_count):
    settings = checked_settings(GAME, {})
    plain, clever = (
        simulate(GAME, settings, head_count, {side: policy, other: RANDOM}, games=3500, seed=1).share(side)
        for policy in (RANDOM, CLEVER)
    )
    assert clever.low > plain.high
