import subprocess
import sys
import time
from functools import partial
from queue import Queue

import psutil
import pytest

from engine.runtime import odds_worker as odds
from engine.runtime.odds_worker import OddsWorker
from engine.simulation import odds_process
from engine.simulation.odds import Question
from tests.running import wait_until

# The child runs at the lowest priority, so on a busy machine it is slow.
PATIENCE = 200
SMALL, OTHER, THIRD = (Question("werewolf", head_count, b"{}") for head_count in (4, 5, 6))


def child_with(changes):
    return (sys.executable, "-c", f"import engine.simulation.odds_process as f; {changes}; f.main()")


BRIEF = child_with("f.MOST_GAMES = 5")
LONG = child_with("f.MOST_GAMES = 0; f.CPU_SECONDS = 300")


eventually = partial(wait_until, seconds=PATIENCE)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Lobby:
    def __init__(self):
        self.answers, self.children = Queue(), []
        self.worker = OddsWorker(lambda *answer: self.answers.put(answer))

    def answer_to(self, question):
        self.worker.ask(question)
        answered, known = self.answers.get(timeout=PATIENCE)
        assert answered == question
        return known


@pytest.fixture
def lobby(monkeypatch):
    def noting(*arguments, **options):
        lobby.children.append(child := popen(*arguments, **options))
        return child

    popen, lobby = subprocess.Popen, Lobby()
    monkeypatch.setattr(subprocess, "Popen", noting)
    monkeypatch.setattr(odds, "DEBOUNCE_SECONDS", 0.01)
    yield lobby
    lobby.worker.stop()


def test_the_odds_come_from_a_child_that_is_gone_afterwards(lobby):
    known = lobby.answer_to(SMALL)
    assert [side for side, _ in known.sides] == ["village", "werewolves"]
    assert sum(share for _, share in known.sides) == pytest.approx(1)
    assert 2 <= known.minutes <= 8
    assert [child.returncode for child in lobby.children] == [0]


def test_the_most_recent_answers_are_remembered(lobby, monkeypatch):
    monkeypatch.setattr(odds, "_CHILD", BRIEF)
    monkeypatch.setattr(odds, "CACHE_SIZE", 2)
    started = []
    for question in (SMALL, OTHER, SMALL, THIRD, SMALL, OTHER):
        lobby.answer_to(question)
        started.append(len(lobby.children))
    assert started == [1, 2, 2, 3, 3, 4]


def test_stepping_through_a_menu_starts_no_child(lobby, monkeypatch):
    monkeypatch.setattr(odds, "DEBOUNCE_SECONDS", PATIENCE)
    for question in (SMALL, OTHER, THIRD):
        lobby.worker.ask(question)
        time.sleep(0.02)
    lobby.worker.stop()
    assert lobby.children == []


def test_a_stale_question_is_abandoned_and_a_repeated_one_is_not(lobby, monkeypatch):
    monkeypatch.setattr(odds, "_CHILD", LONG)
    lobby.worker.ask(SMALL)
    (stale,) = eventually(lambda: lobby.worker._child and lobby.children)
    lobby.worker.ask(SMALL)
    assert lobby.worker._child is stale
    monkeypatch.setattr(odds, "_CHILD", BRIEF)
    lobby.answer_to(OTHER)
    assert stale.returncode == -9


def test_the_child_has_the_lowest_priority_and_stop_ends_it(lobby, monkeypatch):
    monkeypatch.setattr(odds, "_CHILD", LONG)
    lobby.worker.ask(SMALL)
    child = eventually(lambda: lobby.worker._child)
    assert psutil.Process(child.pid).nice() == 19
    lobby.worker.stop()
    assert (child.returncode, lobby.answers.empty()) == (-9, True)


@pytest.mark.parametrize("broken", [(sys.executable, "-c", "raise SystemExit(3)"), ("/no/such/python",)])
def test_a_child_that_fails_costs_one_answer_and_no_more(lobby, monkeypatch, caplog, broken):
    monkeypatch.setattr(odds, "_CHILD", broken)
    lobby.worker.ask(SMALL)
    eventually(lambda: "No odds for werewolf" in caplog.text)
    monkeypatch.setattr(odds, "_CHILD", BRIEF)
    assert lobby.answer_to(OTHER).games == 5


def test_the_child_does_not_outlive_a_box_that_is_killed():
    script = f"""
import sys
from engine.runtime import odds_worker as odds
odds._CHILD = {LONG!r}
odds.OddsWorker(print).ask(odds.Question("werewolf", 4, b"{{}}"))
sys.stdin.read()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as box:
        (child,) = eventually(psutil.Process(box.pid).children)
        eventually(lambda: child.num_threads() > 1)
        box.kill()
    assert eventually(lambda: has_ended(child))


@pytest.mark.parametrize(
    ("settings", "lopsided"), [(b'{"werewolves":1}', False), (b'{"werewolves":3}', True)]
)
def test_a_lopsided_deck_is_called_so(monkeypatch, settings, lopsided):
    monkeypatch.setattr(odds_process, "MOST_GAMES", 100)
    assert odds_process.work_out_odds(Question("werewolf", 7, settings)).lopsided == lopsided


def test_a_slow_machine_plays_fewer_games_and_calls_nothing_lopsided_on_so_few(monkeypatch):
    seconds = iter(range(100))
    monkeypatch.setattr(time, "process_time", lambda: next(seconds))
    known = odds_process.work_out_odds(Question("werewolf", 7, b'{"werewolves":3}'))
    assert (known.games, known.lopsided) == (5, False)


def test_a_game_without_sides_still_has_a_length(monkeypatch):
    monkeypatch.setattr(odds_process, "MOST_GAMES", 3)
    known = odds_process.work_out_odds(Question("egghunt", 6, b"{}"))
    assert (known.sides, known.lopsided, known.minutes > 3) == ((), False, True)
