"""The table keeps keys and values, so each reader can be given all of it in their own language."""

import json
import re

import msgspec
import pytest

from engine.games import GAMES
from engine.table import commands
from engine.wording import translator
from engine.wording.catalogue import catalogue
from engine.wording.lines import Line
from tests.engine.tabletop import Tabletop

# These hold ids, names, the settings or a guest's own text.
NOT_WORDED = {"id", "seat", "name", "game", "phase", "kind", "art", "player", "players", "chosen", "among"}
NOT_WORDED |= {"settings", "votes", "winners", "unready", "say_as", "url", "value", "log_id", "open", "turn"}


@pytest.fixture
def shouting(monkeypatch):
    """A language that is English in capitals."""

    def shout(template):
        return re.sub(
            r"\{.*?\}|[a-z]", lambda found: found[0] if len(found[0]) > 1 else found[0].upper(), template
        )

    entries = {key: list(map(shout, variants)) for key, variants in catalogue("en").items()}
    for variants in entries.values():
        variants[:] = (
            re.sub(r":\w[\w ]*/[\w ]+\}", lambda plural: plural[0].upper(), text) for text in variants
        )
    monkeypatch.setattr(translator, "catalogue", lambda code: entries if code == "xx" else catalogue(code))
    return "xx"


def english_in(thing):
    if isinstance(thing, dict):
        return [text for key, inner in thing.items() if key not in NOT_WORDED for text in english_in(inner)]
    if isinstance(thing, list):
        return [text for inner in thing for text in english_in(inner)]
    return [thing] if isinstance(thing, str) and thing != thing.upper() else []


@pytest.mark.parametrize("game", GAMES)
def test_two_phones_follow_one_game_in_two_languages_and_again_after_a_restart(game, shouting, tmp_path):
    box = Tabletop(folder=tmp_path)
    box.do(commands.Join("", "ADA", "ADA", shouting))
    box.guests = ["ADA", "BO", "CY", "DI", "ED"]
    for name in box.guests[1:]:
        box.join(name)
    box.choose(f"game/{game}")
    box.do(commands.FaultChanged("storage", Line("table.fault.unsaved")))

    def check():
        answers = (box.do(commands.ReadMenu("ADA")), box.moderator.outcome.snapshot.log(shouting))
        assert english_in([box.view("ADA"), json.loads(msgspec.json.encode(answers))]) == []
        assert len(english_in(box.view("BO"))) > 3

    check()
    box.deal().wait_until(lambda: check() or box.prompt("ADA", "vote"))
    box.restart()
    check()


def test_the_log_keeps_the_name_of_a_guest_who_has_since_left_or_changed_it():
    box = Tabletop(3)
    before = box.spoken
    box.do(commands.LeaveSeat("Bo"))
    box.do(commands.ChangeSeat("Cy", name="Cyrus"))
    assert box.spoken == before
