"""The clever bot: what it pins, and what it makes of the others' claims."""

from itertools import islice
from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.simulation.matches import played_games
from tests.engine.games.changelings.village import Village

GAME = GAMES["changelings"]
CLEVER, RANDOM = GAME.policies["clever"], GAME.policies["random"]
# Ada and Bo are the werewolves.
FIVE = "werewolf werewolf seer prankster villager pickpocket villager villager"


def speak(village, *bots, seed=1):
    rng = Random(seed)
    for bot in bots:
        while move := CLEVER(village.view(bot), rng):
            village.do(play.answer_of(bot, move))
    return village


def vote_of(village, bot):
    return CLEVER(village.fork().until("vote").view(bot), Random(1)).choice


def test_a_bot_of_the_village_pins_all_that_it_knows():
    village = Village("seer pickpocket villager werewolf villager villager")
    speak(village.night(Ada="centre-1 centre-2", Bo="Cy"), "Ada", "Bo")
    assert village.board() == [
        "Ada: I was the seer.",
        "Ada: I saw that center card 1 was a werewolf.",
        "Ada: I saw that center card 2 was a villager.",
        "Bo: I was the pickpocket.",
        "Bo: I swapped cards with Cy.",
        "Bo: I saw that Cy was a villager.",
    ]


def test_a_lone_werewolf_poses_as_the_card_that_it_saw_in_the_centre_with_a_story_to_match():
    village = speak(
        Village("werewolf villager villager prankster seer villager").night(Ada="centre-1"), "Ada"
    )
    was, swapped = village.state.board.claims
    assert (was.picks, swapped.sentence, set(swapped.picks)) == (("prankster",), "swapped", {"Bo", "Cy"})


@pytest.mark.parametrize("seed", range(5))
def test_a_pickpocket_who_has_taken_a_werewolf_keeps_that_quiet(seed):
    village = Village("pickpocket werewolf villager seer villager villager").night(Ada="Bo")
    assert not [claim for claim in speak(village, "Ada", seed=seed).board() if "werewolf" in claim]


def test_a_bot_follows_a_werewolf_that_the_seer_saw_through_the_pranksters_swap():
    village = Village(FIVE).night()
    for player in ("Ada", "Bo"):
        village.pin(player, "was", "villager")
    village.pin("Cy", "was", "seer", "saw", "Ada", "werewolf")
    assert vote_of(village, "Ed") == "Ada"
    village.pin("Di", "was", "prankster", "swapped", "Ada", "Cy")
    assert vote_of(village, "Ed") == "Cy"


def test_a_bot_knows_that_whoever_claims_its_own_card_is_lying_and_says_so():
    village = Village(FIVE).night(Cy="centre-2 centre-3")
    for player, role in {"Ada": "villager", "Bo": "seer", "Di": "prankster", "Ed": "villager"}.items():
        village.pin(player, "was", role)
    assert "Cy: Bo is a werewolf." in speak(village, "Cy").board()
    assert vote_of(village, "Cy") == "Bo"


def test_a_werewolf_spares_its_mate_until_it_hears_that_its_own_card_has_gone():
    village = Village(FIVE).night()
    village.pin("Cy", "was", "seer", "saw", "Bo", "werewolf")
    assert vote_of(village, "Ada") != "Bo"
    village.pin("Di", "was", "prankster", "swapped", "Ada", "Ed")
    assert vote_of(village, "Ada") in ("Bo", "Ed")


def test_bots_that_find_the_werewolves_in_the_centre_spread_their_votes():
    village = Village("seer villager villager werewolf werewolf villager").night(Ada="centre-1 centre-2")
    speak(village, *village.players)
    assert village.vote(**{bot: vote_of(village, bot) for bot in village.players}).winners == [
        "Ada",
        "Bo",
        "Cy",
    ]


def test_a_bot_that_takes_over_a_seat_copes_with_whatever_stands_on_the_board():
    for seed in range(30):
        village, rng = Village(FIVE, seed=str(seed)).night(), Random(seed)
        for player in rng.choices(village.players, k=50):
            village.answer(player, rng.choice(village.choices(player)))
        for bot in village.players:
            moves = 0
            while move := CLEVER(village.view(bot), rng):
                village.do(play.answer_of(bot, move))
                assert (moves := moves + 1) < 20
            assert vote_of(village, bot) != bot


def share_won(dealt_side, policies):
    """Of the players who were dealt a card of this side, as it is they who play by its policy."""
    games = islice(played_games(GAME, checked_settings(GAME, {"night": "quick"}), 5, policies, seed=1), 150)
    results = [
        player in game.state.ending.winners
        for game in games
        for player in game.state.players
        if game.state.role_of(player).team == dealt_side
    ]
    return sum(results) / len(results)


@pytest.mark.slow
@pytest.mark.parametrize("side", GAME.sides)
def test_each_side_gains_by_being_clever(side):
    everyone = dict.fromkeys(GAME.sides, CLEVER)
    assert share_won(side, everyone) > share_won(side, everyone | {side: RANDOM}) + 0.1
