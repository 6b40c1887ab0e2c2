"""The host builds a deck, and keeps a few by name."""

import pytest

from engine.rules.refusals import Forbidden, Invalid, Refusal
from engine.simulation.odds import Odds
from engine.table.match.deck_building import MAX_KEPT
from engine.table.state import commands as c
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop


def grid(box):
    return box.do(c.ReadDeck("Ada")).deck


def counts(box):
    return {card.id: card.count for card in grid(box).cards if card.count}


def test_plus_and_minus_change_one_card_and_villagers_fill_the_rest():
    box = Tabletop(9)
    box.do(c.ChangeDeck("Ada", "witch", 1))
    box.do(c.ChangeDeck("Ada", "doctor", 0))
    assert counts(box) == {"werewolf": 2, "seer": 1, "witch": 1, "villager": 5}
    assert (box.table["settings"]["style"], "witch" in box.table["lineup"]) == ("custom", True)
    assert box.deal().holders("witch")


def test_a_deck_that_cannot_be_played_is_not_dealt_and_the_grid_says_how_to_mend_it():
    box = Tabletop(9)
    box.do(c.ChangeDeck("Ada", counts={"werewolf": 2, "apprentice": 1}))
    assert grid(box).problem == box.table["problem"] and "seer" in box.table["problem"]
    for command in (c.ChooseItem("Ada", "deal"), c.KeepDeck("Ada", "Broken")):
        with pytest.raises(Refusal, match="seer"):
            box.do(command)


def test_one_tap_makes_a_lopsided_deck_fair():
    box = Tabletop(9)
    box.do(c.ChangeDeck("Ada", counts={"werewolf": 4}))
    assert not grid(box).is_fair
    box.do(c.ChangeDeck("Ada", counts=grid(box).fairer.counts))
    assert (grid(box).is_fair, grid(box).fairer) == (True, None)


@pytest.mark.parametrize(
    "change", [{"card": "dragon", "count": 1}, {"card": "seer", "count": -1}, {"counts": {"seer": 99}}, {}]
)
def test_a_wrong_card_or_count_is_refused(change):
    with pytest.raises(Invalid):
        Tabletop(9).do(c.ChangeDeck("Ada", **change))


def test_only_the_host_builds_a_deck_and_only_for_a_game_that_has_one():
    for command in (c.ReadDeck("Bo"), c.ChangeDeck("Bo", "witch", 1), c.KeepDeck("Bo", "Mine")):
        with pytest.raises(Forbidden):
            Tabletop(9).do(command)
    with pytest.raises(Refusal, match="no deck"):
        Tabletop(6, "at-night").do(c.ChangeDeck("Ada", "witch", 1))


def test_a_kept_deck_is_there_next_week_on_the_phone_and_on_the_box(tmp_path):
    box = Tabletop(9, folder=tmp_path)
    box.do(c.ChangeDeck("Ada", "hunter", 1))
    box.do(c.KeepDeck("Ada", " Friday's  deck "))
    deck = box.table["settings"]["deck"]
    box.restart()
    box.join("Kim")
    assert (box.table["kept_decks"], box.table["settings"]["deck"]) == (["Friday's deck"], {})
    box.press("select")
    box.pick_on_box("Settings", "Kept decks", "Friday's deck")
    assert box.table["settings"]["deck"] == deck
    box.do(c.ChangeDeck("Kim", kept="FRIDAY\u2019S DECK"))
    box.do(c.KeepDeck("Kim", "friday's deck", keep=False))
    assert box.table["kept_decks"] == []


def test_only_a_few_decks_are_kept():
    box = Tabletop(9)
    for number in range(MAX_KEPT):
        box.do(c.KeepDeck("Ada", f"Deck {number + 2}"))
    box.do(c.KeepDeck("Ada", "deck 2"))
    with pytest.raises(Refusal, match="Forget one"):
        box.do(c.KeepDeck("Ada", "One more"))


def test_the_estimate_of_a_games_length_counts_the_passing_of_phones():
    def minutes(box):
        box.do(c.OddsKnown(box.moderator.outcome.odds_question, Odds((), 20, False, 300, turn_phases=5)))
        return box.do(c.ReadOdds("Ada")).odds.minutes

    assert (minutes(Tabletop(8)), minutes(SharedTable([6, 2]))) == (20, 25)


def test_the_lobby_suggests_the_starter_eggs_to_newcomers():
    assert "starter" in Tabletop(10, "egghunt").table["advice"].lower()
    assert Tabletop(10, "egghunt", eggs="starter").table["advice"] is None
