"""The styles, the deck builder and the rulebook's table."""

from collections import Counter
from pathlib import Path

import pytest

from engine.games import GAMES, checked_settings
from engine.games.changelings.decks.odds import unfairness
from engine.rules.deck_builder import FAIR_MARGIN
from engine.rules.refusals import Refusal
from scripts import write_role_table
from tests.engine.playing import Sitting
from tests.engine.tabletop import Tabletop

GAME = GAMES["changelings"]


@pytest.mark.parametrize("size", GAME.sizes)
def test_the_first_deck_has_three_cards_more_than_there_are_players(size):
    state = Sitting("changelings", size).state
    first = {"werewolf": 2, "seer": 1, "pickpocket": 1, "prankster": 1, "villager": size - 2}
    assert Counter(state.dealt.values()) == state.deck == first


@pytest.mark.parametrize("size", GAME.sizes)
def test_mixed_draws_a_new_fair_deck_for_each_game_and_tells_the_table(size):
    tables = [Sitting("changelings", size, str(seed), style="mixed") for seed in range(12)]
    assert len({repr(table.state.deck) for table in tables}) > 6
    for table in tables:
        deck = table.state.deck
        assert unfairness(deck, size) <= FAIR_MARGIN and {"pickpocket", "prankster", "sleepwalker"} & set(
            deck
        )
        guide = GAME.guide(GAME.settings_as_dealt(table.state), size)
        assert [card.id for card in guide.cards[: len(deck)]] == list(deck)


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        ("seer", "needs at least one werewolf"),
        ("werewolf:3", "comes at most 2 times"),
        ("werewolf,mason:1", "comes only as a pair"),
        ("werewolf,seer:2", "comes only once"),
        ("werewolf,witch", 'no role "witch"'),
        ("werewolf:2,mason:2,seer,hunter,tanner", "7 cards, for 3 players and the center. Take out 1"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_mend(deck, reason):
    with pytest.raises(Refusal, match=reason):
        GAME.lineup(checked_settings(GAME, {"deck": deck}), 3)


def test_the_builder_offers_a_change_that_makes_a_lopsided_deck_fair():
    settings = checked_settings(GAME, {"deck": "werewolf,minion"})
    assert not GAME.deck_grid(settings, 8).is_fair
    fairer = checked_settings(GAME, {"deck": GAME.fairer_deck(settings, 8).counts})
    assert GAME.deck_grid(fairer, 8).is_fair


def test_custom_starts_from_the_first_deck_and_another_style_puts_it_away():
    box = Tabletop(3, "changelings")
    box.choose("settings/style/custom")
    assert box.table["settings"]["deck"] == {"werewolf": 2, "seer": 1, "pickpocket": 1, "prankster": 1}
    assert GAME.with_setting(box.table["settings"], "style", "mixed", 3).get("deck") is None


def test_the_rulebook_lists_the_roles_as_they_are():
    rulebook = (Path(__file__).parents[4] / "docs" / "changelings.md").read_text("utf-8")
    assert write_role_table.with_changelings_table(rulebook) == rulebook, "make generated"
