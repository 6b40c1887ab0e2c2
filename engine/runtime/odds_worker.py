"""The lobby's odds, worked out in a child process so that they never delay a tap."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import msgspec

from engine.runtime.child_slot import ChildSlot
from engine.simulation.odds import Odds, Question

DEBOUNCE_SECONDS = 0.4
CACHE_SIZE = 128
_LOWEST_PRIORITY = 19
_CHILD = (sys.executable, "-P", "-m", "engine.simulation.odds_process")

log = logging.getLogger(__name__)


class OddsWorker:
    """Answers the latest question only. `on_odds` is called on the worker's own thread."""

    def __init__(self, on_odds: Callable[[Question, Odds], None], slot: ChildSlot | None = None) -> None:
        self._on_odds, self._slot = on_odds, slot or ChildSlot()
        self._cache: dict[Question, Odds] = {}
        self._changed = threading.Condition()
        self._followed: Question | None = None
        self._wanted: Question | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._thread = threading.Thread(target=self._serve, name="odds", daemon=True)
        self._thread.start()

    def follow(self, question: Question | None) -> None:
        """Takes the lobby's question after every command, and asks it when it has changed."""
        if question and question != self._followed:
            self.ask(question)
        self._followed = question

    def ask(self, question: Question) -> None:
        with self._changed:
            if question != self._wanted:
                self._wanted = question
                self._interrupt()

    def stop(self) -> None:
        with self._changed:
            self._stopped, self._wanted = True, None
            self._interrupt()
        self._thread.join()

    def _give_way(self) -> None:
        """The question stands, so it is begun again."""
        with self._changed:
            self._interrupt()

    def _interrupt(self) -> None:
        if self._child:
            self._child.kill()
            self._child = None
        self._changed.notify()

    def _serve(self) -> None:
        while question := self._settled_question():
            try:
                odds = self._cache.pop(question, None) or self._simulated(question)
            except (OSError, ValueError) as error:
                log.warning("No odds for %s: %s", question.game, error)
                self._take(question)
                continue
            if odds:
                self._remember(question, odds)
                if self._take(question):
                    self._on_odds(question, odds)

    def _settled_question(self) -> Question | None:
        """Waits for a question that is cached, or that has stood for a moment. None means stop."""
        with self._changed:
            while not self._stopped:
                if self._wanted is None:
                    self._changed.wait()
                elif self._wanted in self._cache or not self._changed.wait(DEBOUNCE_SECONDS):
                    return self._wanted
        return None

    def _take(self, question: Question) -> bool:
        """Marks the question as answered, unless it has gone stale."""
        with self._changed:
            current = question == self._wanted
            if current:
                self._wanted = None
            return current

    def _remember(self, question: Question, odds: Odds) -> None:
        self._cache[question] = odds
        if len(self._cache) > CACHE_SIZE:
            del self._cache[next(iter(self._cache))]

    def _simulated(self, question: Question) -> Odds | None:
        """None if the question was abandoned. The child exits when its stdin closes, as it does if we die."""
        pipe = subprocess.PIPE
        # A session of its own would get a fair share of the CPU from Linux, whatever its priority.
        with (
            self._slot.for_odds(self._give_way),
            subprocess.Popen(_CHILD, bufsize=0, stdin=pipe, stdout=pipe, process_group=0) as child,
        ):
            assert child.stdin and child.stdout
            os.setpriority(os.PRIO_PROCESS, child.pid, _LOWEST_PRIORITY)
            with self._changed:
                self._child = child
                if question != self._wanted or self._slot.is_the_voices:
                    self._interrupt()
            with suppress(BrokenPipeError):
                child.stdin.write(msgspec.json.encode(question) + b"\n")
            answer = child.stdout.read()
            with self._changed:
                abandoned, self._child = self._child is None, None
        if abandoned:
            return None
        if not answer:
            raise ChildProcessError(f"the simulation ended with status {child.returncode}")
        return msgspec.json.decode(answer, type=Odds)
