"""Exact odds between three random players, from the rulebook alone. The simulator is held to them."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import sqrt

import pytest

from engine.games import GAMES, checked_settings
from engine.simulation.tally import simulate

FIRST = ("werewolf", "werewolf", "seer", "pickpocket", "prankster", "villager")
TANGLED = ("werewolf", "minion", "pickpocket", "sleepwalker", "hunter", "tanner")
PLAYERS, CENTRE = (0, 1, 2), (3, 4, 5)
GAMES_PLAYED = 1200


def swaps_of(role, player):
    """Each swap that a random player may make, with its chance. A pass is one choice among the others."""
    one, other = (each for each in PLAYERS if each != player)
    if role == "pickpocket":
        return [((player, one), Fraction(1, 3)), ((player, other), Fraction(1, 3)), (None, Fraction(1, 3))]
    if role == "prankster":
        return [((one, other), Fraction(2, 3)), (None, Fraction(1, 3))]
    return [((player, place), Fraction(1, 3)) for place in CENTRE]


def dawns(deck):
    """The three players' cards at dawn, and the chance of each."""
    deals, found = Counter(permutations(deck)), Counter()
    for dealt, times in deals.items():
        movers = [role for role in ("pickpocket", "prankster", "sleepwalker") if role in dealt[:3]]
        for night in product(*(swaps_of(role, dealt.index(role)) for role in movers)):
            cards, chance = list(dealt), Fraction(times, deals.total())
            for swap, share in night:
                chance *= share
                if swap:
                    cards[swap[0]], cards[swap[1]] = cards[swap[1]], cards[swap[0]]
            found[tuple(cards[:3])] += chance
    return found


def winning_sides(held, votes):
    out = {player for player in PLAYERS if votes.count(player) == 2}
    out |= {votes[player] for player in out if held[player] == "hunter"}
    gone = {held[player] for player in out}
    if "werewolf" in held:
        village, wolves = "werewolf" in gone, not {"werewolf", "tanner"} & gone
    else:
        village = not out or "minion" in gone
        wolves = "minion" in held and bool(out) and not {"minion", "tanner"} & gone
    has_village = bool(set(held) - {"werewolf", "minion", "tanner"})
    won = {"village": village and has_village, "werewolves": wolves, "tanner": "tanner" in gone}
    return [side for side in won if won[side]]


def exact_odds(deck):
    odds, ballots = Counter(), list(product((1, 2), (0, 2), (0, 1)))
    for held, chance in dawns(deck).items():
        for votes in ballots:
            for side in winning_sides(held, votes):
                odds[side] += chance / len(ballots)
    return odds


def test_the_first_decks_odds_agree_with_a_sum_by_hand():
    """No, one and two werewolves are held 1/5, 3/5 and 1/5 of the time. Each player is out in 1/4."""
    village = (
        Fraction(1, 5) * Fraction(1, 4) + Fraction(3, 5) * Fraction(1, 4) + Fraction(1, 5) * Fraction(2, 4)
    )
    wolves = Fraction(3, 5) * Fraction(3, 4) + Fraction(1, 5) * Fraction(2, 4)
    assert exact_odds(FIRST) == {"village": village, "werewolves": wolves}
    assert (village, wolves) == (Fraction(3, 10), Fraction(11, 20))


@pytest.mark.slow
@pytest.mark.parametrize("deck", [FIRST, TANGLED], ids=["first", "tangled"])
def test_the_simulator_agrees_with_the_exact_odds(deck):
    game, counts = GAMES["changelings"], Counter(card for card in deck if card != "villager")
    settings = checked_settings(game, {"deck": dict(counts)})
    tally = simulate(game, settings, 3, game.policies["random"], games=GAMES_PLAYED, seed="exact")
    exact = exact_odds(deck)
    assert tally.wins.keys() == exact.keys()
    for side, chance in exact.items():
        assert abs(tally.share(side).value - chance) < 3 * sqrt(chance * (1 - chance) / GAMES_PLAYED), side
