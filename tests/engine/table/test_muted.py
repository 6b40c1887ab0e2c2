"""With no narrator, captions get reading time where secrecy or sense depends on it."""

import pytest

from tests.engine.tabletop import Tabletop


@pytest.mark.parametrize(("game", "role"), [("werewolf", "werewolf"), ("at-night", "thief")])
def test_after_a_pause_the_question_waits_until_eyes_have_had_time_to_shut(game, role):
    box = Tabletop(7, game).deal()
    called = box.holders(role)[0]
    box.wait_until(lambda: box.table["eyes_shut"] and box.view(called)["prompts"])
    box.choose("pause")
    box.choose("resume")
    seconds = box.table["seconds_left"]
    box.wait(3)
    assert (box.view(called)["prompts"], "close your eyes" in box.table["captions"][-1]) == ([], True)
    box.wait_until(lambda: box.view(called)["prompts"], limit=10)
    assert box.table["seconds_left"] == seconds


def test_the_verdict_can_be_read_before_night_falls():
    box = Tabletop(7).deal().until_phase("day")
    victim = box.holders("villager")[0]
    for voter in [guest for guest in box.guests if guest != victim][:4]:
        box.vote(voter, victim)
    box.wait(1.5)
    assert victim in " ".join(box.table["captions"][-2:])
    assert "your eyes" not in box.table["captions"][-1]


def test_a_paused_quick_night_shows_no_vision():
    box = Tabletop(7, night="quick").deal()
    (seer,) = box.holders("seer")
    box.answer(seer)
    assert "werewolf" in box.view(seer)["you"]["flash"]
    box.choose("pause")
    assert {box.view(guest)["you"]["flash"] for guest in box.guests} == {None}
