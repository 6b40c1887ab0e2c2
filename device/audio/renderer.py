"""Keeps one engine working on what is needed soonest."""

import threading
import time
from collections.abc import Callable, Sequence

from device.audio.cache import SpeechCache
from device.audio.engines import Engine, EngineFailure, EngineProcess
from engine.wording.lines import Line

# An engine that fails on two different texts in a row is not tried again for this many seconds.
RETRY_SECONDS = 60.0


class Renderer:
    """Its thread fills the cache. `changed` guards its state, and is notified after every clip."""

    def __init__(
        self, engine: Engine, cache: SpeechCache, changed: threading.Condition, on_health: Callable[[], None]
    ) -> None:
        self.fault: Line | None = None
        self._engine = engine
        self._cache = cache
        self._changed = changed
        self._on_health = on_health
        self._process = EngineProcess(engine)
        self._urgent: list[str] = []
        self._ahead: list[str] = []
        self._failed_on: set[str] = set()
        self._retry_at = 0.0
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._urgent = []
            self._changed.notify_all()
        self._process.kill()
        self._thread.join(2)

    def clip(self, text: str) -> bytes | None:
        return self._cache.get(self._engine.name, text)

    def request(self, texts: Sequence[str]) -> None:
        """These go before all else, in place of any earlier request."""
        missing = [text for text in texts if not self._cache.has(self._engine.name, text)]
        with self._changed:
            if not self._stopped and time.monotonic() >= self._retry_at:
                self._urgent = list(dict.fromkeys(missing))
                self._changed.notify_all()

    def is_rendering(self, texts: Sequence[str]) -> bool:
        return any(text in self._urgent for text in texts)

    def render_ahead(self, texts: Sequence[str]) -> None:
        with self._changed:
            self._ahead = list(reversed(texts))
            self._changed.notify_all()

    def _run(self) -> None:
        while not self._stopped:
            text = self._next_text()
            if text is None:
                self._process.close()
            elif self._cache.has(self._engine.name, text):
                self._mark_done(text)
            else:
                self._render(text)
        self._process.close()

    def _next_text(self) -> str | None:
        with self._changed:
            has_work = self._changed.wait_for(
                lambda: self._stopped or self._urgent or (self._ahead and len(self._failed_on) < 2),
                self._engine.idle_timeout if self._process.running else None,
            )
            if self._stopped or not has_work:
                return None
            return self._urgent[0] if self._urgent else self._ahead.pop()

    def _render(self, text: str) -> None:
        try:
            saved = self._cache.put(self._engine.name, text, self._process.render(text))
        except EngineFailure as failure:
            self._failed_on.add(text)
            self._report(failure.fault)
            with self._changed:
                self._urgent = []
                if len(self._failed_on) > 1:
                    self._retry_at = time.monotonic() + RETRY_SECONDS
        else:
            self._failed_on.clear()
            self._report(None)
            if not saved:
                self.render_ahead([])
        self._mark_done(text)

    def _mark_done(self, text: str) -> None:
        with self._changed:
            if text in self._urgent:
                self._urgent.remove(text)
            self._changed.notify_all()

    def _report(self, fault: Line | None) -> None:
        if fault != self.fault and not self._stopped:
            self.fault = fault
            self._on_health()
