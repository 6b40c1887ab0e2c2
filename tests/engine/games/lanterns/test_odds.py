"""The bots. The odds between random ones are worked out from the rulebook, with none of the engine's code."""

from fractions import Fraction
from functools import cache
from itertools import combinations, islice, product
from random import Random

import pytest
from msgspec.structs import replace

from engine.games import GAMES, checked_settings
from engine.simulation.matches import played_games
from engine.simulation.tally import simulate
from tests.engine.games.lanterns.village import SEVEN, WITH_AN_ORACLE, Village

GAME = GAMES["lanterns"]
CLEVER, RANDOM = GAME.policies["clever"], GAME.policies["random"]
HALF = Fraction(1, 2)


@cache
def three_are_lit(lit=0, dark=0):
    """The chance of that at a table of five, whose seats 0 and 1 are the snuffers."""
    if 3 in (lit, dark):
        return Fraction(lit == 3)
    is_refused = Fraction(sum(sum(votes) < 3 for votes in product((0, 1), repeat=5)), 2**5)
    parties = list(combinations(range(5), (2, 3, 2, 3, 3)[lit + dark]))
    burns = sum(HALF ** len({0, 1} & set(party)) for party in parties) / len(parties)
    return (1 - is_refused**5) * (
        burns * three_are_lit(lit + 1, dark) + (1 - burns) * three_are_lit(lit, dark + 1)
    )


def keepers_share(head_count, policies, games, **settings):
    tally = simulate(GAME, checked_settings(GAME, settings), head_count, policies, games=games, seed=1)
    return tally.share("keepers").value


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "guess_misses", "games"), [("plain", 1, 1500), ("oracle", Fraction(2, 3), 700)]
)
def test_random_play_matches_the_exact_odds(style, guess_misses, games):
    exact = float(three_are_lit() * guess_misses)
    error = (exact * (1 - exact) / games) ** 0.5
    assert keepers_share(5, RANDOM, games, style=style) == pytest.approx(exact, abs=3 * error)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["plain", "court"])
def test_each_side_gains_by_being_clever(style):
    plain_keepers, both, plain_snuffers = (
        keepers_share(7, {"keepers": keepers, "snuffers": snuffers}, 150, style=style)
        for keepers, snuffers in ((RANDOM, CLEVER), (CLEVER, CLEVER), (CLEVER, RANDOM))
    )
    assert plain_keepers + 0.1 < both < plain_snuffers - 0.1


@pytest.mark.slow
@pytest.mark.parametrize(("head_count", "style"), [(5, "plain"), (7, "oracle")])
def test_the_deck_builders_odds_are_near_those_of_games_that_tuning_never_saw(head_count, style):
    odds = dict(GAME.deck_grid(checked_settings(GAME, {"style": style}), head_count).odds)
    assert keepers_share(head_count, CLEVER, 300, style=style) == pytest.approx(odds["keepers"], abs=0.1)


def moves(table, player):
    return [CLEVER(table.view(player), Random(seed)) for seed in range(20)]


def test_a_keeper_who_went_with_one_other_knows_who_snuffed_and_says_why():
    table = Village()
    table.lantern("Bo Di", "Di")
    assert not [move for move in moves(table, "Bo") if "Di" in move.choices]
    table.name("Ada Bo Di")
    assert {(move.choice, table.text(move.reason)) for move in moves(table, "Bo")} == {
        ("no", "Di was there when lantern 1 stayed dark.")
    }


def test_no_bot_casts_the_fifth_refusal():
    table = Village()
    for _ in range(4):
        table.refuse()
    table.name("Di Ed")
    assert {move.choice for player in table.players for move in moves(table, player)} == {"yes"}


def test_two_snuffers_do_not_both_snuff_where_one_is_enough():
    table = Village(SEVEN)
    table.lantern("Ada Bo")
    table.send("Ada Ed Flo")
    assert [{move.choice for move in moves(table, member)} for member in ("Ed", "Flo")] == [
        {"snuff"},
        {"light"},
    ]


def test_the_stalker_names_whoever_was_right_when_nobody_could_know():
    table = Village(WITH_AN_ORACLE)
    for members in ("Di Ed", "Bo Di", "Cy Ed"):
        table.name(members)
        table.vote("Bo Cy")
        table.listen()
    table.light_three()
    assert {move.choice for move in moves(table, "Di")} == {"Ada"}


def test_a_reason_follows_from_the_move_and_the_public_record_whatever_the_card():
    others, compared = Village("oracle acolyte keeper stalker impostor"), []

    def comparing(view, rng):
        move = CLEVER(view, rng)
        for player in others.players if view.prompts[0].kind in ("party", "approve") else ():
            card = others.view(player).secrets.card
            seen = tuple(f"p{others.players.index(each) + 1}" for each in card.data.players)
            if view.me not in seen:
                secrets = replace(view.secrets, card=replace(card, data=replace(card.data, players=seen)))
                twin = CLEVER(replace(view, secrets=secrets), rng)
                if (twin.choice, set(twin.choices)) == (move.choice, set(move.choices)):
                    compared.append(twin.reason == move.reason)
        assert bool(move.reason) == (view.prompts[0].kind != "lantern")
        return move

    list(islice(played_games(GAME, checked_settings(GAME, {"style": "court"}), 5, comparing, seed=1), 10))
    assert len(compared) > 300 and all(compared)
