from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.simulation.tally import simulate
from tests.engine.games.egghunt.hunting import Hunt

GAME = GAMES["egghunt"]
BOTH = pytest.mark.parametrize("policy", ["random", "clever"])


def settle(hunt, player, policy="clever", seed=0):
    """Asks the bot until it is content, or the phase ends."""
    moves, rng, phase = [], Random(seed), hunt.phase
    while hunt.phase == phase and (move := GAME.policies[policy](hunt.view(player), rng)):
        hunt.answer(player, move.choice, prompt=move.prompt)
        moves.append(move)
        assert len(moves) < 50
    return moves


@pytest.mark.slow
@BOTH
@pytest.mark.parametrize("head_count", [5, 11, 18])
def test_bots_play_whole_games(policy, head_count):
    tally = simulate(GAME, checked_settings(GAME, {}), head_count, GAME.policies[policy], games=15, seed=1)
    assert sum(tally.wins.values()) >= tally.dealt["golden"] == 15


@pytest.mark.slow
def test_clever_bots_beat_random_ones():
    eggs = [card.id for card in GAME.guide(checked_settings(GAME, {}), 10).cards]
    wins = {"clever": 0, "random": 0}
    for half in (eggs[::2], eggs[1::2]):
        names = {egg: "clever" if egg in half else "random" for egg in eggs}
        policies = {egg: GAME.policies[name] for egg, name in names.items()}
        for egg, count in simulate(
            GAME, checked_settings(GAME, {}), 10, policies, games=100, seed=1
        ).wins.items():
            wins[names[egg]] += count
    assert wins["clever"] > 1.2 * wins["random"]


@BOTH
@pytest.mark.parametrize("egg", ["golden", "poison", "potato holy", "clumsy", ""])
def test_a_bot_that_is_asked_again_stays_content(policy, egg):
    hunt = Hunt(egg, "love", pace="forum")
    for _ in ("day", "night"):
        assert settle(hunt, "Ada", policy)
        assert not any(settle(hunt, "Ada", policy, seed) for seed in range(20))
        hunt.timeout()


@BOTH
def test_a_bot_answers_an_offer_that_comes_after_its_vote(policy):
    hunt = Hunt("love", "nosy")
    settle(hunt, "Ada", policy)
    hunt.tap("Bo", "give", "Ada")
    settle(hunt, "Ada", policy)
    assert "Bo" not in hunt.state.offers


@BOTH
def test_a_bot_gives_a_reason_with_its_vote(policy):
    hunt = Hunt("love")
    hunt.vote("Bo", "Ed")
    vote = settle(hunt, "Ada", policy)[-1]
    assert vote.reason.key.startswith("egghunt.say.reason.")
    assert vote.choice in hunt.text(vote.reason)


def test_a_clever_vote_and_its_reason_do_not_show_what_the_bot_has_learnt():
    for seed in range(5):
        votes = []
        for rich in ("golden", "nosy"):
            hunt = Hunt("lawful", rich)
            hunt.night(Ada="Bo")
            votes.append(settle(hunt, "Ada", seed=seed)[-1])
        assert votes[0] == votes[1]


def test_a_clever_bot_takes_the_hammer():
    hunt = Hunt("love", "golden")
    hunt.vote("Cy", "Bo")
    hunt.vote("Di", "Bo")
    settle(hunt, "Ada")
    assert hunt.owner("golden") == "Ada"


@pytest.mark.parametrize("cure", ["love", "golden"])
def test_a_poisoned_clever_bot_cures_itself(cure):
    hunt = Hunt(f"possessed {cure}", "poison")
    hunt.use("Bo", "poison", "Ada")
    hunt.dusk()
    settle(hunt, "Ada")
    hunt.night()
    assert "You are cured of the poison." in hunt.told("Ada")


def test_a_clever_bot_tries_to_pass_the_potato_and_defuses_it_if_it_can():
    hunt = Hunt("potato golden", "love")
    settle(hunt, "Ada")
    assert hunt.prompt("Bo", "offer")
    hunt.dusk()
    settle(hunt, "Ada")
    hunt.night()
    assert hunt.egg("potato").points == 5


def test_on_the_last_day_a_clever_bot_still_tries_to_pass_the_potato():
    hunt = Hunt("potato", "love")
    for player in ("Cy", "Di", "Ed"):
        hunt.leave(player)
    hunt.night()
    settle(hunt, "Ada")
    assert hunt.prompt("Bo", "offer")
