"""Keeps one engine working on what is needed soonest."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Literal, get_args

from device.audio.cache import SpeechCache
from device.audio.engines import Engine, EngineFailure, EngineProcess, MissingVoice
from device.audio.phrasing import Words
from engine.runtime.child_slot import ChildSlot
from engine.wording.lines import Line

# An engine that fails on two different texts in a row is not tried again for this many seconds.
RETRY_SECONDS = 60.0

# Who needs the words, most urgent first: the table or remote guests, for this line or for a later one.
Need = Literal["table_now", "table_soon", "remote_now", "remote_soon"]
_DUE: tuple[Need, ...] = ("table_now", "remote_now")


class Renderer:
    """Its thread fills the cache. `changed` guards its state, and is notified after every clip."""

    def __init__(
        self,
        engine: Engine,
        cache: SpeechCache,
        changed: threading.Condition,
        on_health: Callable[[], None],
        slot: ChildSlot,
    ) -> None:
        self.engine = engine
        self.fault: Line | None = None
        # By language, the fault of each voice that has turned out to be missing.
        self.missing: dict[str, Line] = {}
        self._cache = cache
        self._changed = changed
        self._on_health = on_health
        self._process = EngineProcess(engine)
        self._slot, slot.on_wanted = slot, self._wake
        self._requests: dict[Need, list[Words]] = {need: [] for need in get_args(Need)}
        self._ahead: list[Words] = []
        self._failed_on: set[Words] = set()
        self._retry_at = 0.0
        self._era = cache.era
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._forget_requests()
        self._process.kill()
        self._thread.join(2)

    def clip(self, words: Words) -> bytes | None:
        return self._cache.get(self.engine.sound_of(words), words.text)

    def request(self, wanted: Sequence[Words], need: Need) -> None:
        """These go before what is rendered ahead, in place of any earlier request for the same need."""
        unrendered = [words for words in wanted if not self._has(words)]
        with self._changed:
            if not self._stopped and time.monotonic() >= self._retry_at:
                self._requests[need] = list(dict.fromkeys(unrendered))
                self._changed.notify_all()

    def is_rendering(self, wanted: Sequence[Words]) -> bool:
        return any(words in requested for requested in self._requests.values() for words in wanted)

    def render_ahead(self, wanted: Sequence[Words]) -> None:
        with self._changed:
            self._ahead = list(reversed(wanted))
            self._changed.notify_all()

    def _has(self, words: Words) -> bool:
        return self._cache.has(self.engine.sound_of(words), words.text)

    def _run(self) -> None:
        while not self._stopped:
            words = self._next_words()
            if words is None:
                self._close()
            elif self._has(words) or words.language in self.missing:
                self._mark_done(words)
            else:
                self._render(words)
        self._close()

    def _close(self) -> None:
        self._process.close()
        self._slot.leave()

    def _wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _requested(self) -> Words | None:
        """The odds wait for what has been requested, but are interrupted only for a line that is due."""
        needs = _DUE if self._slot.is_wanted and not self._slot.is_the_voices else self._requests
        return next((self._requests[need][0] for need in needs if self._requests[need]), None)

    def _can_work_ahead(self) -> bool:
        return bool(self._ahead) and len(self._failed_on) < 2 and not self._slot.is_wanted

    def _next_words(self) -> Words | None:
        with self._changed:
            self._changed.wait_for(
                lambda: (
                    self._stopped
                    or self._requested()
                    or self._can_work_ahead()
                    or (self._slot.is_wanted and self._slot.is_the_voices)
                ),
                self.engine.idle_timeout if self._process.running else None,
            )
            if self._stopped:
                return None
            self._era = self._cache.era
            return self._requested() or (self._ahead.pop() if self._can_work_ahead() else None)

    def _render(self, words: Words) -> None:
        self._slot.take_for_voice()
        try:
            clip = self._process.render(words)
            saved = self._cache.put(self.engine.sound_of(words), words.text, clip, self._era)
        except MissingVoice as failure:
            self.missing = self.missing | {words.language: failure.fault}
            self._on_health()
        except EngineFailure as failure:
            self._failed_on.add(words)
            self._report(failure.fault)
            with self._changed:
                self._forget_requests()
                if len(self._failed_on) > 1:
                    self._retry_at = time.monotonic() + RETRY_SECONDS
        else:
            self._failed_on.clear()
            self._report(None)
            if not saved:
                self.render_ahead([])
        self._mark_done(words)

    def _mark_done(self, words: Words) -> None:
        with self._changed:
            for wanted in self._requests.values():
                if words in wanted:
                    wanted.remove(words)
            self._changed.notify_all()

    def _forget_requests(self) -> None:
        for wanted in self._requests.values():
            wanted.clear()
        self._changed.notify_all()

    def _report(self, fault: Line | None) -> None:
        if fault != self.fault and not self._stopped:
            self.fault = fault
            self._on_health()
