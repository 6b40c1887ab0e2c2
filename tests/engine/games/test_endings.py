"""Ending early, leaving and the recap, in every game."""

import re
from itertools import groupby
from random import Random

import pytest

from engine.rules import play
from tests.engine.any_game import every_game
from tests.engine.playing import Sitting


@every_game
def test_a_game_ended_early_at_any_point_has_no_winners_and_reveals_every_card(game):
    table, rng = Sitting(game, 6), Random(1)
    while not table.state.ending:
        ended = table.fork()
        ended.do(play.EndEarly())
        assert (ended.phase.name, ended.text(ended.phase.title), ended.winners) == ("over", "Ended early", [])
        assert sorted(row.player for row in ended.state.ending.reveal) == sorted(table.players)
        assert set(table.recap()) <= set(ended.recap())
        ended.game.awards(ended.state, ended.journal.recap)
        for view in map(ended.view, ended.players):
            assert (view.prompts, view.secrets.flash, view.scene.votes) == ((), None, {})
        table.take_a_bots_step(rng)


@every_game
@pytest.mark.parametrize("seed", range(10))
def test_a_leaver_never_wins_alive_or_dead(game, seed):
    table, rng = Sitting(game, 7, str(seed)), Random(seed)
    leavers = []
    while not table.state.ending:
        if len(leavers) < 3 and rng.random() < 0.1:
            leavers.append(rng.choice(table.players))
            table.leave(leavers[-1])
        else:
            table.take_a_bots_step(rng)
    assert not set(leavers) & set(table.winners)


def test_if_the_whole_winning_side_has_left_nobody_wins():
    table = Sitting("werewolf", 5)
    table.advance()
    for player in table.players:
        table.leave(player)
    while not table.state.ending:
        table.timeout()
    assert table.winners == []


def test_the_only_hunter_who_stayed_wins_however_poor():
    table = Sitting("egghunt", 5)
    for player in table.players[1:]:
        table.leave(player)
    everyone_left = table.fork()
    everyone_left.leave("Ada")
    for each in (table, everyone_left):
        while not each.state.ending:
            each.timeout()
    assert table.winners == ["Ada"]
    assert (everyone_left.winners, everyone_left.text(everyone_left.phase.title)) == ([], "Nobody wins")


@every_game
def test_notes_and_the_recap_are_headed_by_day_and_night_and_each_heading_comes_once(game):
    table, rng = Sitting(game, 10), Random(2)
    by_day_and_night = table.game.traits.nights and table.game.traits.many_rounds
    while not table.state.ending:
        table.take_a_bots_step(rng)
    for events in (*table.journal.notes.values(), table.journal.recap):
        headings = [table.text(heading) for heading, _ in groupby(event.heading for event in events)]
        assert len(headings) == len(set(headings))
        dated = [re.fullmatch(r"(Day|Night) \d+", table.text(e.heading)) for e in events if not e.appendix]
        assert all(dated) or not by_day_and_night
    assert {"Day 1", "Night 1"} <= set(headings) if by_day_and_night else headings
