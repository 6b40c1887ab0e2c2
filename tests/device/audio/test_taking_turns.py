"""The plain voice's process and that of the odds are not kept in memory together."""

from dataclasses import replace
from queue import Queue

import pytest

from device.audio import voice
from device.audio.engines import basic_engine
from device.config import Voice
from engine.runtime import odds_worker
from engine.runtime.odds_worker import OddsWorker
from tests.device.audio.stage import fake_command, until, workers
from tests.engine.test_odds import BRIEF, LONG, PATIENCE, SMALL


@pytest.fixture
def asked(tmp_path):
    return tmp_path / "asked"


@pytest.fixture
def stage(open_stage, monkeypatch, asked):
    """Its engine would stay for ten minutes if nothing sent it away."""
    engine = replace(basic_engine(Voice()), name="fake", command=fake_command(asked), idle_timeout=600)
    monkeypatch.setattr(voice, "choose_engines", lambda *_: [engine])
    return open_stage()


@pytest.fixture
def answers():
    return Queue()


@pytest.fixture
def odds(stage, answers, monkeypatch):
    monkeypatch.setattr(odds_worker, "DEBOUNCE_SECONDS", 0.01)
    monkeypatch.setattr(odds_worker, "_CHILD", LONG)
    worker = OddsWorker(lambda question, _: answers.put(question), stage.slot)
    yield worker
    worker.stop()


def test_rendering_ahead_gives_way_to_the_odds_and_goes_on_after_them(stage, odds, asked):
    stage.prepare("One.")
    until(asked.read_text)
    odds.ask(SMALL)
    until(lambda: odds._child)
    child = odds._child
    assert not workers()
    stage.prepare("One.", "Two.")
    stage.record(0.2)
    assert (asked.read_text(), workers(), child.poll()) == ("One.\n", [], None)
    odds.stop()
    until(lambda: asked.read_text() == "One.\nTwo.\n")


def test_the_odds_give_way_to_a_line_that_is_due_and_are_begun_again(
    stage, odds, answers, asked, monkeypatch
):
    odds.ask(SMALL)
    until(lambda: odds._child)
    child = odds._child
    monkeypatch.setattr(odds_worker, "_CHILD", BRIEF)
    monkeypatch.setattr(voice, "WAIT_FOR_WHOLE", 600)
    stage.perform(stage.line("Welcome."))
    assert (asked.read_text(), stage.captions) == ("Welcome.\n", [])
    assert answers.get(timeout=PATIENCE) == SMALL
    assert child.returncode == -9
