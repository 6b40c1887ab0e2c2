import logging

import pytest

from engine.games import GAMES
from engine.rules.refusals import Refusal, TooFast
from engine.table.state import commands as c
from tests.engine.any_game import tap, until_ballot
from tests.engine.tabletop import Tabletop


def in_doctors_call(**options):
    box = Tabletop(7, **options).deal()
    box.wait_until(lambda: box.table["detail"] == "Doctor")
    return box, box.holders("doctor")[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_restart_comes_back_paused_with_every_seat_and_card(game, tmp_path):
    box = until_ballot(Tabletop(7, game, folder=tmp_path).deal())
    box.do(tap(box, "Ada", box.seat("Bo")))
    before, said = [box.view(guest) for guest in box.guests], box.spoken
    box.restart()
    assert (box.table["paused"], box.panel.next, box.spoken[:-1]) == (True, "Carry on", said)
    box.press()
    box.look("Ada")
    for guest, view in zip(box.guests, before, strict=True):
        assert {**box.view(guest), "table": box.table["votes"]} == {**view, "table": view["table"]["votes"]}


def test_a_restart_gives_back_at_most_five_seconds(tmp_path):
    box = Tabletop(7, "at-night", folder=tmp_path).deal()
    box.wait(63)
    box.restart()
    assert box.table["seconds_left"] == 60


def test_a_secret_call_starts_over_after_a_restart(tmp_path):
    box, doctor = in_doctors_call(folder=tmp_path)
    box.wait(12)
    box.answer(doctor)
    box.restart()
    box.press()
    box.wait_until(lambda: box.view(doctor)["prompts"])
    assert (box.table["seconds_left"], box.view(doctor)["prompts"][0]["chosen"]) == (15, "p1")


def test_at_forum_pace_a_restart_resumes_by_itself_with_the_time_that_was_left(tmp_path):
    box = Tabletop(7, "egghunt", folder=tmp_path, pace="forum").deal()
    box.wait(2 * 3600)
    box.restart()
    box.wait(3600)
    assert (box.table["paused"], box.table["seconds_left"]) == (False, 69 * 3600)
    assert box.moderator.outcome.soundscape.unattended


def test_chat_is_limited_in_length_and_rate_and_stays_text():
    box = Tabletop(7, "egghunt", pace="forum").deal()

    def write(text):
        box.do(c.Act("Ada", box.prompt("Ada", "chat")["id"], text=text))

    with pytest.raises(Refusal, match="the limit is"):
        write("x" * 1000)
    with pytest.raises(TooFast, match="too fast"):
        for _ in range(9):
            write("{player:name} <b>\n[[h@loU]]")
    assert box.moderator.outcome.snapshot.log()[-1].text.endswith("{player:name} <b> [[h@loU]]")
    box.wait(3)
    write("Again")


def test_a_question_is_answered_even_beside_a_secret_answer_that_cannot_be_saved():
    box, doctor = in_doctors_call()
    box.store.save = lambda record: False
    answer = c.Act(doctor, box.view(doctor)["prompts"][0]["id"], "p1")
    refused, odds = box.moderator.handle([answer, c.ReadOdds("")], box.now)
    assert (type(refused), odds.odds) == (Refusal, None)


def break_method(monkeypatch, name):
    def fail(self, state, *arguments):
        state.alive.clear()
        raise KeyError(f"the roles are {state.hands}")

    monkeypatch.setattr(type(GAMES["werewolf"]), name, fail)


def test_an_exception_in_a_step_refuses_that_command_and_is_logged_without_secrets(monkeypatch, caplog):
    box, doctor = in_doctors_call()
    before = [box.view(guest) for guest in box.guests]
    break_method(monkeypatch, "answer")
    with caplog.at_level(logging.DEBUG), pytest.raises(Refusal, match="did not count"):
        box.answer(doctor)
    assert [box.view(guest) for guest in box.guests] == before
    assert "KeyError" in caplog.text
    assert "doctor" not in caplog.text


def test_an_exception_on_a_timeout_pauses_and_never_loops(monkeypatch, caplog):
    box, _ = in_doctors_call()
    break_method(monkeypatch, "close")
    box.wait(1000)
    assert (box.table["paused"], box.panel.next, len(caplog.records)) == (True, "Replay phase", 1)
    assert "went wrong" in box.spoken[-1]
    box.press()
    assert (box.table["detail"], box.table["seconds_left"]) == ("Doctor", 15)
    box.wait(1000)
    assert (box.table["paused"], len(caplog.records)) == (True, 2)
    monkeypatch.undo()
    box.press()
    box.until_phase("day")


def test_a_broken_game_can_be_ended(monkeypatch):
    box, _ = in_doctors_call()
    break_method(monkeypatch, "close")
    box.wait(20)
    box.press("back")
    box.pick_on_box("End the game")
    box.press(held=True)
    assert (box.table["phase"], box.table["notice"]) == ("over", None)


def test_a_game_too_broken_to_reveal_its_cards_can_still_be_left(monkeypatch):
    box = Tabletop(7).deal().until_phase("day")
    break_method(monkeypatch, "end_early")
    box.choose("end_game")
    box.press(held=True)
    assert (box.table["phase"], box.table["has_results"]) == ("lobby", False)


@pytest.mark.parametrize(("pace", "paused"), [("forum", False), ("table", True)])
def test_a_forum_game_resumes_by_itself_when_the_disk_recovers(pace, paused):
    box = Tabletop(7, "egghunt", pace=pace).deal()
    box.store.save = lambda record: False
    box.wait_until(lambda: box.table["paused"])
    box.store.save = lambda record: True
    box.wait(6)
    assert box.table["paused"] == paused


def test_a_step_whose_result_cannot_be_shown_is_undone(monkeypatch):
    box = Tabletop(7).deal().until_phase("day")
    monkeypatch.setattr(
        type(GAMES["werewolf"]), "answer", lambda self, state, *_: state.day.votes.update(p1="no such seat")
    )
    with pytest.raises(Refusal, match="did not count"):
        box.vote("Ada", "Bo")
    assert box.table["votes"] == {}
