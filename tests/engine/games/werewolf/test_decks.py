"""Styles and decks. How fair they are is measured by `python -m tests.bench.fairness`."""

from collections import Counter
from random import Random

import msgspec
import pytest

from engine.games import GAMES, checked_settings
from engine.games.werewolf.decks import odds
from engine.games.werewolf.decks.chaos import draw_deck
from engine.games.werewolf.decks.tuning import tuning
from engine.games.werewolf.roles import ROLES
from engine.rules.occasion import Occasion
from engine.rules.refusals import Refusal
from engine.simulation.tally import simulate
from engine.wording.translator import translator
from tests.engine.playing import NAMES, Sitting

GAME = GAMES["werewolf"]
text = translator("en").text


def settings(**given):
    return checked_settings(GAME, given)


def deck(head_count, seed="seed", **given):
    GAME.lineup(settings(**given), head_count)
    return Counter(GAME.deal(tuple(NAMES[:head_count]), settings(**given), seed).deck)


@pytest.mark.parametrize(("head_count", "pack"), [(4, 1), (7, 1), (8, 2), (15, 2), (16, 3), (20, 3)])
def test_the_classic_deck_suits_the_head_count(head_count, pack):
    assert deck(head_count) == {"werewolf": pack, "doctor": 1, "seer": 1, "villager": head_count - pack - 2}


def test_settings_adjust_the_classic_deck():
    assert deck(7, werewolves=3, doctor=0, seer=0) == {"werewolf": 3, "villager": 4}


def test_the_deck_is_public():
    assert "2 werewolves, a doctor, a seer and 4 villagers" in Sitting("werewolf", 8).said()


def test_every_seat_is_as_likely_to_be_the_werewolf():
    deals = (GAME.deal(tuple("abcd"), settings(), str(seed)) for seed in range(800))
    wolves = Counter(state.holders("werewolf")[0] for state in deals)
    assert len(wolves) == 4 and all(160 < count < 240 for count in wolves.values())


@pytest.mark.parametrize(
    "given", ["werewolf:2,witch:1", " Werewolf : 2, witch,", {"werewolf": 2, "witch": 1, "seer": 0}]
)
def test_a_custom_deck_is_text_or_counts_and_is_filled_up_with_villagers(given):
    assert deck(7, deck=given) == {"werewolf": 2, "witch": 1, "villager": 4}
    assert settings(deck=given).style == "custom"


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"werewolves": 0}, "at least one werewolf.*Add one"),
        ({"werewolves": 3}, "won already. They need 7 players"),
        ({"deck": "minion,seer"}, "at least one werewolf"),
        ({"deck": "werewolf,alpha,cub"}, "won already"),
        ({"deck": "werewolf,seer,witch,hunter,villager:4"}, "8 cards, for 6 players. Take out 2"),
        ({"deck": "werewolf,apprentice"}, "the apprentice needs the seer too. Add"),
        ({"deck": "werewolf,fool"}, "the fool needs the seer"),
        ({"deck": "werewolf,witch:2"}, "only once"),
        ({"deck": "werewolf,mason"}, "2 to 3 times"),
        ({"deck": "werewolf,minion,sorcerer,tanner,piper,executioner"}, "village's side"),
        ({"deck": "werewolf,wizard"}, 'no role "wizard". The roles are alpha, apprentice'),
        *(
            ({"deck": bad}, "as in werewolf:2,witch:1")
            for bad in ("seer:x", "seer,seer", "seer:21", "a" * 2000, 3, {"seer": -1})
        ),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason_and_the_mend(given, reason):
    with pytest.raises(Refusal, match=reason):
        deck(6, **given)


@pytest.mark.parametrize("style", ["party", "chaos"])
def test_a_style_fills_in_the_other_settings_and_each_can_still_be_changed(style):
    filled = settings(style=style)
    assert (filled.night, filled.day, filled.reveal, filled.last_words, filled.spare_first_victim) == (
        "brisk",
        "trial",
        True,
        True,
        True,
    )
    changed = settings(style=style, night="narrated", reveal="false")
    assert (changed.night, changed.day, changed.reveal) == ("narrated", "trial", False)
    assert msgspec.json.decode(msgspec.json.encode(changed), type=GAME.settings_type) == changed


def test_choosing_a_style_in_a_menu_sets_what_it_fills_in_and_custom_keeps_it_all():
    party = GAME.with_setting(
        {"night": "quick", "deck": {"alpha": 1}, "day_seconds": 120}, "style", "party", 9
    )
    assert party == {"style": "party", "day_seconds": 120}
    custom = GAME.with_setting(party, "style", "custom", 9)
    assert (settings(**custom).night, settings(**custom).day) == ("brisk", "trial")
    assert deck(9, **custom) == deck(9, style="party")


def test_party_and_chaos_have_a_deck_for_every_head_count():
    for head_count in GAME.sizes:
        assert deck(head_count, style="party") == deck(head_count, "another", style="party")
        assert deck(head_count, style="chaos").total() == head_count
    assert set(tuning().party) == set(GAME.sizes)


@pytest.mark.slow
@pytest.mark.parametrize("reveal", [True, False])
def test_at_twelve_200_chaos_draws_give_150_different_decks_and_every_eligible_role(reveal):
    decks = [deck(12, str(seed), style="chaos", reveal=reveal) for seed in range(200)]
    assert len({tuple(drawn.items()) for drawn in decks}) >= 150
    assert set(ROLES) - set().union(*decks) == ({"gravedigger"} if reveal else set())


def test_the_model_has_a_weight_for_every_term():
    rng, hidden = Random(1), settings()
    terms = {term for _ in range(200) for term in odds.features(draw_deck(hidden, 12, rng), 12, hidden)}
    assert terms <= set(tuning().village), "run scripts/tune_werewolf.py"


@pytest.mark.slow
@pytest.mark.parametrize(
    "cards", ["werewolf:1,seer,witch,doctor", "werewolf:2,seer,hunter,witch", "werewolf:3,seer"]
)
def test_the_estimate_is_near_what_clever_bots_do(cards):
    chosen = settings(style="party", deck=cards)
    played = simulate(GAME, chosen, 9, GAME.policies["clever"], games=150, seed="test").share("village")
    assert dict(GAME.deck_grid(chosen, 9).odds)["village"] == pytest.approx(played.value, abs=0.15)


def test_the_grid_has_every_card_with_its_side_its_limits_and_its_count():
    grid = GAME.deck_grid(settings(deck="werewolf:2,mason:2,piper"), 10)
    cards = {entry.card.id: (text(entry.side), entry.count, entry.allowed) for entry in grid.cards}
    assert cards.keys() == ROLES.keys()
    assert (cards["mason"], cards["piper"]) == (("Village", 2, (0, 2, 3)), ("On their own", 1, (0, 1)))
    assert (cards["villager"], cards["alpha"]) == (("Village", 5, ()), ("Werewolves", 0, (0, 1)))
    assert [side for side, _ in grid.odds] == ["village", "werewolves", "alone"]
    assert sum(share for _, share in grid.odds) == pytest.approx(1)


@pytest.mark.parametrize("head_count", [0, 3, 8])
def test_the_grid_explains_a_deck_that_cannot_be_played(head_count):
    chosen = settings(deck="werewolf,apprentice")
    grid = GAME.deck_grid(chosen, head_count)
    assert "needs the seer" in text(grid.problem) and not grid.odds
    assert GAME.fairer_deck(chosen, head_count) is None


@pytest.mark.parametrize(
    "cards", ["werewolf:5", "werewolf:1,seer,witch,doctor,knight", "werewolf:4,tanner,minion"]
)
def test_the_proposed_change_makes_a_lopsided_deck_fair(cards):
    change = GAME.fairer_deck(settings(deck=cards), 12)
    assert not GAME.deck_grid(settings(deck=cards), 12).is_fair and text(change.summary)
    assert GAME.deck_grid(settings(deck=change.counts), 12).is_fair
    assert GAME.fairer_deck(settings(deck=change.counts), 12) is None


def test_a_deck_that_is_one_card_from_fair_is_changed_by_one_card():
    fair = GAME.fairer_deck(settings(deck="werewolf:5"), 12).counts
    spoilt = Counter(fair) + Counter(["werewolf"])
    mended = Counter(GAME.fairer_deck(settings(deck=dict(spoilt)), 12).counts)
    assert (spoilt - mended).total() <= 1 and (mended - spoilt).total() <= 1


def test_the_lobby_suggests_party_once_classic_was_played():
    assert "Party" in text(GAME.suggestion(settings(), 8, Occasion(games_played=1)))
    assert GAME.suggestion(settings(), 8, Occasion()) is None
    assert GAME.suggestion(settings(), 8, Occasion(games_played=2, lessons=("trial",))) is None


def test_the_rules_list_the_cards_in_play_first_even_when_they_were_drawn():
    state = GAME.deal(tuple(NAMES[:9]), settings(style="chaos"), "seed")
    cards, in_play = GAME.guide(GAME.settings_as_dealt(state), 9).cards, len(set(state.deck))
    assert {card.id for card in cards[:in_play]} == set(state.deck) and len(cards) == len(ROLES)
    assert {text(card.facts[0]) for card in cards[in_play:]} == {"Not in this game"}


def test_a_simulation_counts_each_role_on_its_own_and_the_lovers_as_sides():
    chosen = settings(deck="werewolf:2,cupid,executioner,serial-killer")
    tally = simulate(GAME, chosen, 9, GAME.policies["random"], games=60, seed=1)
    assert set(tally.dealt) == {"village", "werewolves", "lovers", "executioner", "tanner", "serial-killer"}
    assert tally.wins["serial-killer"] and tally.wins["executioner"]
