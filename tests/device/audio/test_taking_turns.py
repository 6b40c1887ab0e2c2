"""The plain voice's process and that of the odds are not kept in memory together."""

from queue import Queue

import pytest

from device.audio.voices.table import PICO
from engine.runtime import odds_worker
from engine.runtime.odds_worker import OddsWorker
from tests.device.audio.stage import until, workers
from tests.engine.test_odds import BRIEF, LONG, PATIENCE, SMALL


@pytest.fixture
def stage(engines, open_stage):
    """Its engine would stay for ten minutes if nothing sent it away."""
    engines.change(PICO, idle_timeout=600)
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


def test_rendering_ahead_gives_way_to_the_odds_and_goes_on_after_them(stage, odds, engines):
    stage.prepare("One.")
    until(engines.asked)
    odds.ask(SMALL)
    until(lambda: odds._child)
    child = odds._child
    assert not workers()
    stage.prepare("One.", "Two.")
    stage.record(0.2)
    assert (engines.asked(), workers(), child.poll()) == (["One."], [], None)
    odds.stop()
    until(lambda: engines.asked() == ["One.", "Two."])


def test_the_odds_give_way_to_a_line_that_is_due_and_are_begun_again(
    stage, odds, answers, engines, monkeypatch
):
    odds.ask(SMALL)
    until(lambda: odds._child)
    child = odds._child
    monkeypatch.setattr(odds_worker, "_CHILD", BRIEF)
    stage.perform(stage.line("Welcome."))
    assert (engines.asked(), stage.captions) == (["Welcome."], [])
    assert answers.get(timeout=PATIENCE) == SMALL
    assert child.returncode == -9
