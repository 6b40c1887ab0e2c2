"""The table keeps keys and values, so each reader can be given all of it in their own language."""

import json

import msgspec
import pytest

from engine.games import GAMES
from engine.table.state import commands
from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line
from tests.engine.any_game import question
from tests.engine.tabletop import Tabletop
from tests.pseudo_language import english_in as english_words
from tests.pseudo_language import pseudo_language

# These hold ids, names, the settings or a guest's own text.
NOT_WORDED = {"id", "seat", "name", "game", "phase", "kind", "art", "player", "players", "chosen", "among"}
NOT_WORDED |= {"settings", "votes", "winners", "unready", "say_as", "url", "value", "log_id", "open", "turn"}
NOT_WORDED |= {"language", "sky", "form", "ends_turn", "tone", "emblems", "mentions"}
NOT_WORDED |= {"state", "marks", "by", "picked", "ayes", "noes", "vote", "teaching"}


@pytest.fixture
def pseudo():
    with pseudo_language() as code:
        yield code


def english_in(thing):
    if isinstance(thing, dict):
        return [text for key, inner in thing.items() if key not in NOT_WORDED for text in english_in(inner)]
    if isinstance(thing, list):
        return [text for inner in thing for text in english_in(inner)]
    own_names = (each.name for each in LANGUAGES.values())
    return english_words(thing, "ADA", "BO", "CY", "DI", "ED", *own_names) if isinstance(thing, str) else []


@pytest.mark.parametrize("game", GAMES)
def test_two_phones_follow_one_game_in_two_languages_and_again_after_a_restart(game, pseudo, tmp_path):
    box = Tabletop(folder=tmp_path)
    box.do(commands.Join("", "ADA", "ADA", pseudo))
    box.guests = ["ADA", "BO", "CY", "DI", "ED"]
    for name in box.guests[1:]:
        box.join(name)
    box.choose(f"game/{game}")
    box.do(commands.FaultChanged("storage", Line("table.fault.unsaved")))

    def check():
        answers = (box.do(commands.ReadMenu("ADA")), box.moderator.outcome.snapshot.log(pseudo))
        assert english_in([box.view("ADA"), json.loads(msgspec.json.encode(answers))]) == []
        assert len(english_in(box.view("BO"))) > 3

    check()
    box.deal().play_until(lambda: check() or (box.table["phase"] in ("day", "vote") and question(box, "ADA")))
    box.restart()
    check()


def test_the_log_keeps_the_name_of_a_guest_who_has_since_left_or_changed_it():
    box = Tabletop(3)
    before = box.spoken
    box.do(commands.LeaveSeat("Bo"))
    box.do(commands.ChangeSeat("Cy", name="Cyrus"))
    assert box.spoken == before
