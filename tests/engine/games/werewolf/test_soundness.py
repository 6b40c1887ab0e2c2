"""The decks that the box makes itself always reach a first day, and hold no idle card."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.games.werewolf.decks.soundness import can_end_before_day
from engine.games.werewolf.decks.styles import deck_to_deal
from engine.games.werewolf.roles import ROLES
from engine.wording.translator import translator
from tests.engine.games.werewolf.village import Village

GAME = GAMES["werewolf"]
NIGHTS = ("narrated", "brisk", "quick")


def ends_before_day(deck, head_count, rng, **rules):
    """Plays a first night in which everyone conspires against one side, and nobody protects."""
    cards = list(Counter(deck).elements())
    game = Village(" ".join(cards), head_count, night=rng.choice(NIGHTS), **rules)
    cast = dict(zip(game.players, cards, strict=False))
    pack = [player for player, card in cast.items() if ROLES[card].in_pack]
    rest = [player for player in game.players if player not in pack]
    fuses = [player for player, card in cast.items() if card in ("hunter", "cursed")]
    doomed = rng.choice((pack, rest))
    while not game.state.ending and game.state.stage != "day":
        opened = game.phase.key
        for player in game.players:
            while game.phase.key == opened and (asked := game.question(player)) and not asked.chosen:
                offered = [choice.id for choice in asked.choices]
                if cast.get(player) in ("doctor", "jailer", "bodyguard", "hexer"):
                    break
                liked = fuses if player in pack and rng.random() < 0.7 else doomed
                game.answer(player, rng.choice([each for each in offered if each in liked] or offered))
        if game.phase.key == opened:
            game.timeout()
    return bool(game.state.ending)


@pytest.mark.parametrize(
    ("cards", "head_count"),
    [
        ("werewolf,hunter", 6),
        ("werewolf,cupid", 9),
        ("werewolf:2,witch", 6),
        ("werewolf:2,witch,hunter", 12),
        ("werewolf:3,witch,hunter", 9),
        ("werewolf,cursed", 4),
        ("werewolf,wild-child", 5),
    ],
)
def test_a_deck_that_a_conspiracy_can_end_in_the_first_night_is_known_for_one(cards, head_count):
    settings, rng = checked_settings(GAME, {"deck": cards}), Random(cards)
    assert any(ends_before_day(settings.deck, head_count, rng) for _ in range(200))
    assert can_end_before_day(settings.deck, head_count, settings)


@pytest.mark.parametrize("head_count", GAME.sizes)
@pytest.mark.parametrize("style", ["party", "chaos"])
def test_no_conspiracy_ends_a_party_or_chaos_game_before_the_first_day(style, head_count):
    rng = Random(head_count)
    for seed, first_night in enumerate(["kill"] * 20 + ["peaceful"] * 3):
        rules = {"first_night": first_night, "reveal": rng.choice((False, True, "team"))}
        settings = checked_settings(GAME, {"style": style, **rules})
        deck = deck_to_deal(settings, head_count, str(seed))
        assert not can_end_before_day(deck, head_count, settings), deck
        assert not ends_before_day(deck, head_count, rng, **rules), deck


@pytest.mark.slow
@pytest.mark.parametrize("style", ["party", "chaos"])
def test_no_card_is_dealt_without_the_one_that_gives_it_a_point(style):
    blockable = {"doctor", "bodyguard", "witch", "vigilante", "seer", "tracker", "serial-killer", "piper"}
    for head_count, seed in product(GAME.sizes, range(25)):
        deck = set(deck_to_deal(checked_settings(GAME, {"style": style}), head_count, str(seed)))
        assert "seer" in deck or not deck & {"lycan", "alpha", "sorcerer", "fool", "apprentice"}, deck
        assert "cub" not in deck or deck & {"werewolf", "alpha", "hexer"}, deck
        assert "hexer" not in deck or deck & blockable, deck


@pytest.mark.parametrize(
    "cards", ["werewolf,witch,doctor,knight", "werewolf,seer,lycan,doctor,witch", "cub,werewolf:4"]
)
def test_making_a_deck_fair_leaves_no_card_idle(cards):
    for head_count in (11, 12, 15):
        if change := GAME.fairer_deck(checked_settings(GAME, {"deck": cards}), head_count):
            settings = checked_settings(GAME, {"deck": change.counts, "day_seconds": 60})
            assert GAME.lineup(settings, head_count).advice is None, change.counts


def test_a_hosts_own_deck_may_hold_an_idle_card_and_the_lobby_names_it():
    advice = GAME.lineup(checked_settings(GAME, {"deck": "werewolf,lycan"}), 7).advice
    assert '"Lycan" has nothing to use its power on' in translator("en").text(advice)
