"""Who may change the table, and that it matters to nobody in which order its rules run."""

import inspect
from collections import defaultdict
from random import Random

import pytest

from engine.games import GAMES
from engine.runtime import moderator
from engine.table.flows import upkeep
from engine.table.state import commands
from engine.table.state.table import Table
from tests.engine.conformance.evening import Evening
from tests.engine.remote_table import RemoteTable
from tests.engine.sharing import SharedTable


def an_evening_of_mishaps(game):
    moments = Evening(GAMES[game], 6, "upkeep").run.moments
    return [(moment.time, moment.outcome.snapshot.own, moment.outcome.utterances) for moment in moments]


def phones_passed_round(game):
    box = SharedTable([3, 3], game).deal().until_turns()
    box.pass_round()
    box.wait(120)
    return box.utterances, box.view("Ada")


def a_request_from_afar(game):
    box = RemoteTable(5, game=game).deal().until_phase("day")
    box.choose("end_game")
    for guest in box.guests[1:]:
        box.do(commands.AllowRequest(guest))
    box.wait(15)
    assert box.table["phase"] == "over"
    return box.utterances


@pytest.mark.parametrize("play", [an_evening_of_mishaps, phones_passed_round, a_request_from_afar])
@pytest.mark.parametrize("game", GAMES)
def test_the_order_of_the_rules_does_not_matter(play, game, monkeypatch):
    rules, expected = upkeep.RULES, play(game)
    for order in (rules[::-1], Random(game).sample(rules, len(rules))):
        monkeypatch.setattr(upkeep, "RULES", tuple(order))
        assert play(game) == expected


def test_each_part_is_replaced_by_one_module_and_a_view_changes_nothing(monkeypatch):
    writers, present = defaultdict(set), moderator.present

    def note(table, part, value):
        writer = inspect.currentframe().f_back.f_globals["__name__"]
        if writer.startswith("engine.") and writer != Table.__module__ and table is in_use[0]:
            writers[part].add(writer)
        object.__setattr__(table, part, value)

    def present_unchanged(table, views):
        in_use[0], before = table, table.bookmark().table
        outcome = present(table, views)
        assert all(getattr(table, part) is getattr(before, part) for part in writers)
        assert table.records == before.records
        return outcome

    in_use = [None]
    monkeypatch.setattr(Table, "__setattr__", note)
    monkeypatch.setattr(moderator, "present", present_unchanged)
    for play in (an_evening_of_mishaps, phones_passed_round, a_request_from_afar):
        play("werewolf")
    assert len(writers) > 15
    assert {part: modules for part, modules in writers.items() if len(modules) > 1} == {}
