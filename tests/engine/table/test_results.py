"""The results of a game, and the story that leads to them."""

import json
from itertools import pairwise

import msgspec
import pytest

from engine.games import GAMES
from engine.table.state import commands as c
from engine.views.seat import NOTES_IN_A_VIEW
from tests.engine.tabletop import Tabletop

every_game = pytest.mark.parametrize("game", GAMES)


def played(game, **options):
    box = Tabletop(1, game, **options)
    box.choose("bots/6")
    box.deal().play_out()
    return box


@every_game
def test_a_game_ended_early_reveals_every_card_and_scores_nobody(game):
    box = Tabletop(6, game).deal()
    box.choose("pause")
    box.choose("end_game")
    box.press(held=True)
    assert (box.table["phase"], len(box.table["reveal"])) == ("over", 6)
    assert (box.table["winners"], box.table["scores"]) == ([], [])


@every_game
def test_the_last_results_can_be_read_from_the_lobby_until_the_next_deal(game, tmp_path):
    box = played(game, folder=tmp_path)
    results = json.loads(bytes(box.do(c.ReadResults("Ada")).results))
    box.choose("to_lobby")
    box.choose(f"game/{next(other for other in GAMES if other != game)}")
    box.restart()
    again = json.loads(bytes(box.do(c.ReadResults("Ada")).results))
    assert box.table["has_results"] and results["recap"]
    assert all(again[part] == results[part] for part in ("heading", "reveal", "recap"))
    box.choose("deal")
    assert box.do(c.ReadResults("Ada")).results is None


@every_game
def test_the_story_has_one_heading_for_each_day_and_night(game):
    log = played(game).moderator.outcome.snapshot.log()
    headings = [
        line.heading
        for before, line in pairwise([None, *log])
        if not before or before.heading != line.heading
    ]
    traits = GAMES[game].traits
    assert headings[0] == "The deal" and len(headings) > 1
    assert {"Day 1", "Night 1"} <= set(headings) or not (traits.nights and traits.many_rounds)
    assert len(headings) == len(set(headings))


def test_a_view_holds_the_latest_notes_and_the_rest_can_be_asked_for():
    box = Tabletop(6, "egghunt", pace="forum").deal()
    box.press()
    box.press()
    box.wait_until(lambda: box.table["phase"] == "night")
    for number in range(NOTES_IN_A_VIEW + 5):
        box.wait(3)
        box.do(c.Act("Ada", box.prompt("Ada", "seance")["id"], text=f"Message {number}"))
    view, everything = box.view("Ada"), box.do(c.ReadNotes("Ada")).notes
    assert len(view["notes"]) == NOTES_IN_A_VIEW == len(everything) - view["earlier_notes"]
    assert view["notes"] == msgspec.to_builtins(everything[-NOTES_IN_A_VIEW:])
    box.do(c.ChangeSeat("Ada", language="de"))
    in_german = msgspec.to_builtins(box.do(c.ReadNotes("Ada")).notes[-NOTES_IN_A_VIEW:])
    assert box.view("Ada")["notes"] == in_german != view["notes"]
