from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.rules.events import Journal
from engine.rules.game import Move
from engine.simulation import matches as simulation
from engine.simulation.duration import seconds_at_a_table
from engine.simulation.matches import played_games
from engine.simulation.tally import Tally, simulate
from tests.engine import exact_odds

WEREWOLF, AT_NIGHT = GAMES["werewolf"], GAMES["at-night"]


def run(game, head_count, games, policy="random", seed=1, observer=None, **settings):
    policies = game.policies[policy] if isinstance(policy, str) else policy
    chosen = checked_settings(game, settings)
    return simulate(game, chosen, head_count, policies, games=games, seed=seed, observer=observer)


def assert_village_wins(tally, chance):
    assert tally.share("village").value == pytest.approx(
        float(chance), abs=3 * sqrt(chance * (1 - chance) / tally.games)
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("head_count", "wolves", "published"), [(6, 1, Fraction(7, 15)), (12, 2, Fraction(244, 693))]
)
def test_random_werewolf_matches_the_published_odds(head_count, wolves, published):
    assert exact_odds.werewolf(wolves, head_count - wolves, False) == published
    assert_village_wins(run(WEREWOLF, head_count, 3000, werewolves=wolves, doctor=0), published)


@pytest.mark.slow
@pytest.mark.parametrize(("head_count", "wolves", "night"), [(4, 1, "narrated"), (7, 2, "quick")])
def test_random_werewolf_with_a_doctor_matches_the_exact_recurrence(head_count, wolves, night):
    exact = exact_odds.werewolf(wolves, head_count - wolves, True)
    assert_village_wins(run(WEREWOLF, head_count, 4000, night=night, werewolves=wolves), exact)


@pytest.mark.slow
@pytest.mark.parametrize(("head_count", "night"), [(3, "quick"), (4, "narrated")])
def test_random_at_night_matches_an_independent_calculation(head_count, night):
    village, rounds = exact_odds.at_night(head_count)
    tally = run(AT_NIGHT, head_count, 4000, night=night)
    assert_village_wins(tally, village)
    mean = tally.mean_rounds()
    assert mean.value == pytest.approx(rounds, abs=1.5 * (mean.high - mean.value))


@pytest.mark.parametrize("policy", ["random", "clever"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_same_seed_gives_the_same_games_and_another_seed_others(game, policy):
    def recaps(seed):
        seen = []
        run(game, 7, 3, policy, seed, lambda played: seen.append(played.journal.recap))
        return seen

    assert recaps(1) == recaps(1) != recaps(2)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_bot_is_given_exactly_its_seats_view(game):
    def checking(view, rng):
        assert view == play.seat_view(game, match._state, match._journal, view.me)
        asked.append(view.me)
        return game.policies["clever"](view, rng)

    asked = []
    state, events = play.start(game, tuple("abcdefg"), checked_settings(game, {}), "seed")
    match = simulation._Match(game, state, Journal(events), checking, Random(1))
    match.finish()
    assert len(set(asked)) > 3


def test_each_side_can_have_its_own_policy():
    cards = {"village": set(), "thief": set()}

    def spy(side):
        def policy(view, rng):
            cards[side].add(view.secrets.card.id)
            return AT_NIGHT.policies["random"](view, rng)

        return policy

    run(AT_NIGHT, 4, 3, {side: spy(side) for side in cards})
    assert cards == {"village": {"villager"}, "thief": {"thief"}}


def test_a_side_that_never_won_is_still_counted():
    assert sorted(run(WEREWOLF, 5, 1).wins.values()) == [0, 1]


def test_in_a_game_without_sides_each_player_counts_for_what_they_were_dealt():
    winners = []
    tally = run(GAMES["egghunt"], 6, 10, observer=lambda played: winners.extend(played.state.ending.winners))
    assert (tally.dealt.total(), tally.dealt["golden"], tally.wins.total()) == (60, 10, len(winners))
    assert tally.wins.keys() == tally.dealt.keys()


@pytest.mark.parametrize(("wins", "low", "high"), [(0, 0.0, 0.037), (50, 0.404, 0.596), (90, 0.826, 0.945)])
def test_the_interval_is_wilsons(wins, low, high):
    tally = Tally(WEREWOLF)
    tally.wins["village"], tally.dealt["village"] = wins, 100
    share = tally.share("village")
    assert (share.low, share.high) == pytest.approx((low, high), abs=0.001)


def test_bots_that_never_settle_are_an_error_and_not_a_hang(monkeypatch):
    def fidget(view, rng):
        return Move(view.prompts[0].key, view.prompts[0].choices[0].id)

    monkeypatch.setattr(simulation, "MOST_COMMANDS", 200)
    with pytest.raises(RuntimeError, match="stuck in round 1"):
        run(WEREWOLF, 5, 1, fidget)


def test_a_games_length_is_its_clocks_and_the_allowances():
    def first_game(game, **settings):
        chosen = checked_settings(game, settings)
        return next(played_games(game, chosen, 4, game.policies["random"], seed=1))

    def seconds(game, **settings):
        return seconds_at_a_table(first_game(game, **settings))

    played = first_game(AT_NIGHT)
    assert seconds(AT_NIGHT, day_seconds=180) - seconds(AT_NIGHT) == 60 * played.state.round

    played = first_game(WEREWOLF, doctor=0, seer=0)
    lines = sum(event.delivery == "spoken" for event in played.journal.log)
    # There is a second's pause after the dawn and the story, and four seconds' before the verdict.
    deal, night, talk = 30 + 2 + 4, 2 + 15 + 1, 3 * 20
    assert seconds_at_a_table(played) == deal + 4 * lines + night + talk
    assert seconds(WEREWOLF, doctor=0, seer=0, day_seconds=45) == deal + 4 * lines + night + 45
