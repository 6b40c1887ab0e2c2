"""Decks of a toy game, which leaves three cards over."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from engine.rules.cards import Cards, parse_deck
from engine.rules.deck_builder import DeckBuilder, first_fair
from engine.rules.refusals import Invalid
from engine.rules.seat_view import Card
from engine.wording.lines import Line


class Role(Struct):
    counts: tuple[int, ...] = (0, 1)
    needs: str | None = None


ROLES = {"fox": Role((0, 1, 2, 3, 4)), "twin": Role((0, 2)), "cub": Role(needs="fox"), "hen": Role()}
CARDS = Cards(game="toy", roles=ROLES, filler="hen", spare=3)
BUILDER = DeckBuilder(
    cards=CARDS,
    shelf=[(Card(role, Line(role), Line(role)), Line("all")) for role in ROLES],
    start=lambda settings, head_count: {"fox": 1},
    odds=lambda counts, head_count, settings: {"foxes": counts.get("fox", 0) / 6},
    unfairness=lambda counts, head_count, settings: abs(counts.get("fox", 0) / 6 - 0.5),
    addable=["fox", "twin"],
)


def test_a_deck_is_filled_up_to_the_players_and_the_spare_cards():
    assert CARDS.playable(parse_deck("toy", "Twin:2, fox"), 3) == {"fox": 1, "twin": 2, "hen": 3}
    with pytest.raises(Invalid):
        parse_deck("toy", "fox,fox")


@pytest.mark.parametrize(
    ("counts", "reason"),
    [
        ({"owl": 1}, "unknown_role"),
        ({"": 1}, "unknown_role"),
        ({"twin": 1}, "only_pair"),
        ({"fox": 5}, "wrong_count"),
        ({"cub": 2}, "only_one"),
        ({"cub": 1}, "needs_role"),
        ({"fox": 4, "twin": 2, "cub": 1}, "too_many_cards"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_in_the_games_own_words(counts, reason):
    assert CARDS.refusal_of(counts, 3).line.key == f"toy.refuse.{reason}"


def test_the_grid_has_every_card_with_its_count_and_its_steps():
    grid = BUILDER.grid(None, 3)
    assert [(entry.count, entry.allowed) for entry in grid.cards] == [
        (1, (0, 1, 2, 3, 4)),
        (0, (0, 2)),
        (0, (0, 1)),
        (5, ()),
    ]
    assert (grid.odds, grid.is_fair) == ((("foxes", 1 / 6),), False)


def test_a_deck_is_made_fair_by_the_fewest_changes_and_a_fair_one_is_left_alone():
    change = BUILDER.fairer(None, 3)
    assert (change.counts, change.summary.key) == ({"fox": 3}, "toy.change.add")
    assert replace(BUILDER, start=lambda settings, head_count: change.counts).fairer(None, 3) is None


@pytest.mark.parametrize(("foxes", "dealt"), [((9, 0, 2, 1), 2), ((9, 0, 5, 7), 5)])
def test_a_draw_deals_the_first_sound_deck_that_is_fair_or_else_the_nearest(foxes, dealt):
    draws = ({"fox": count} for count in foxes)
    assert first_fair(draws, lambda deck: deck["fox"], 2, lambda deck: deck["fox"] > 0) == {"fox": dealt}
