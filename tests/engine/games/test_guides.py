"""The rules, the cards and the help follow the table's settings."""

import pytest

from engine.games import GAMES, checked_settings
from engine.wording.catalogue import catalogue
from engine.wording.translator import translator
from tests.engine.playing import Sitting


def guide(game, head_count=8, **settings):
    """All of the guide's text, and the ids of its cards."""
    shown = GAMES[game].guide(checked_settings(GAMES[game], settings), head_count)
    lines = (*shown.rules, *(card.text for card in shown.cards))
    return " ".join(map(translator("en").text, lines)), [card.id for card in shown.cards]


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_guide_before_the_table_is_full(game):
    assert guide(game, 0) == guide(game)


@pytest.mark.parametrize("role", ["doctor", "seer"])
def test_a_role_that_is_left_out_comes_after_those_in_play(role):
    assert role in guide("werewolf")[1][:4]
    cards = guide("werewolf", **{role: 0})[1]
    assert cards.index(role) > cards.index("villager") == 2


@pytest.mark.parametrize("game", ["werewolf", "at-night"])
def test_nobody_is_told_to_sleep_through_a_quick_night(game):
    narrated, quick = guide(game)[0], guide(game, night="quick")[0]
    for words in ("close your eyes", "sleep"):
        assert words in narrated and words not in quick
    table = Sitting(game, 8, night="quick")
    assert not any("sleep" in table.text(table.view(player).secrets.card.text) for player in table.players)


@pytest.mark.parametrize(
    ("game", "settings", "words"),
    [
        ("werewolf", {"reveal": True}, "narrator reveals"),
        ("werewolf", {"ghosts_see_all": True}, "every pick"),
        ("werewolf", {"day_seconds": 120}, "clock"),
        ("at-night", {"clues": True}, "who voted for whom"),
        ("egghunt", {"eggs": "starter"}, "simplest"),
        ("egghunt", {"pace": "forum"}, "72 hours"),
    ],
)
def test_the_rules_tell_of_a_setting_only_when_it_is_on(game, settings, words):
    assert words in guide(game, **settings)[0] and words not in guide(game)[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_big_button_is_always_said_to_be_on_the_box(game):
    texts = " ".join(" ".join(variants) for key, variants in catalogue("en").items() if key.startswith(game))
    assert texts.count("big button") == texts.count("big button on the box")
