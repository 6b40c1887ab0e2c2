"""Keeps one process of the speech engines working on what is needed soonest."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Literal, NamedTuple, get_args

from device.audio import clips
from device.audio.cache import SpeechCache
from device.audio.phrasing import USUAL_PACE, Words
from device.audio.voices.process import EngineFailure, MissingVoice, VoiceProcess
from device.audio.voices.voice import Engine, Voice
from engine.runtime.child_slot import ChildSlot
from engine.wording.lines import Line

# What fails on two different texts in a row is not tried again for this many seconds.
RETRY_SECONDS = 60.0
# It only times an engine, and suits every language. It is short, as a model's memory grows with it.
TRIAL = "1, 2, 3."

# Who needs the words, most urgent first: the table or remote guests, for this line or for a later one.
Need = Literal["table_now", "table_soon", "remote_now", "remote_soon", "names"]
_DUE: tuple[Need, ...] = ("table_now", "remote_now")


class Take(NamedTuple):
    """Words in a voice."""

    voice: Voice
    text: str
    words_per_minute: int

    @classmethod
    def of(cls, words: Words, voice: Voice, usual_words_per_minute: int) -> "Take":
        return cls(voice, words.text, usual_words_per_minute * words.pace // USUAL_PACE)

    @property
    def key(self) -> tuple[str, str]:
        """All that decides how it sounds, by which the cache and the packs know it."""
        return f"{self.voice.id} {self.words_per_minute}", self.text


def _culprit(voice: Voice) -> Engine | Voice:
    """A natural voice has files of its own, so one that is broken must not silence the others."""
    return voice if voice.is_natural else voice.engine


class Renderer:
    """Its thread fills the cache. `changed` guards its state, and is notified after every clip.

    `on_news` hears when an engine has been timed, has failed, or works again.
    """

    def __init__(
        self,
        process: VoiceProcess,
        cache: SpeechCache,
        changed: threading.Condition,
        on_news: Callable[[], None],
        slot: ChildSlot,
    ) -> None:
        self.faults: dict[Engine | Voice, Line] = {}
        self.missing: dict[Voice, Line] = {}
        # The fewest seconds that each engine has needed for a second of speech.
        self.costs: dict[Engine, float] = {}
        # Someone has given up waiting for the clip that it is on.
        self.is_stuck = False
        self._process, self._cache = process, cache
        self._changed, self._on_news = changed, on_news
        self._slot, slot.on_wanted = slot, self._wake
        self._requests: dict[Need, list[Take]] = {need: [] for need in get_args(Need)}
        self._ahead: Iterator[Take] | None = None
        self._failed_on: dict[Engine | Voice, set[str]] = {}
        self._retry_at: dict[Engine | Voice, float] = {}
        self._era = cache.era
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            for wanted in self._requests.values():
                wanted.clear()
            self._changed.notify_all()
        self._process.kill()
        self._thread.join(2)

    def is_up(self, voice: Voice) -> bool:
        return voice not in self.missing and time.monotonic() >= self._retry_at.get(_culprit(voice), 0)

    def has_failed(self, voice: Voice) -> bool:
        return _culprit(voice) in self.faults

    def forgive(self) -> None:
        """A voice that failed may have been fetched again since, or may no longer be wanted."""
        self.faults, self._failed_on, self._retry_at = {}, {}, {}

    def request(self, wanted: Iterable[Take], need: Need) -> None:
        """These go before what is rendered ahead, in place of any earlier request for the same need."""
        unrendered = [take for take in dict.fromkeys(wanted) if not self._cache.has(*take.key)]
        with self._changed:
            if not self._stopped:
                self._requests[need] = unrendered
                self._changed.notify_all()

    def owes(self, need: Need) -> int:
        return len(self._requests[need])

    def render_ahead(self, wanted: Iterable[Take]) -> None:
        with self._changed:
            self._ahead = iter(wanted)
            self._changed.notify_all()

    def _run(self) -> None:
        while not self._stopped:
            if (take := self._next_take()) is None:
                self._close()
                continue
            is_needed = not self._is_timed(take) if take.text == TRIAL else not self._cache.has(*take.key)
            if is_needed and self.is_up(take.voice):
                self._render(take)
            self._mark_done(take)
        self._close()

    def _is_timed(self, take: Take) -> bool:
        return take.voice.engine in self.costs

    def _close(self) -> None:
        self._process.close()
        self._slot.leave()

    def _wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _due_take(self) -> Take | None:
        """The odds wait for what has been requested, but are interrupted only for a line that is due."""
        needs = _DUE if self._slot.is_wanted and not self._slot.is_the_voices else self._requests
        take = next((self._requests[need][0] for need in needs if self._requests[need]), None)
        if take is None and self._ahead and not self._slot.is_wanted:
            take = next(self._ahead, None)
        return take

    def _next_take(self) -> Take | None:
        """None means that the process is to go."""
        with self._changed:
            loaded = self._process.voice
            idle_until = time.monotonic() + loaded.engine.idle_timeout if loaded else None
            while not self._stopped:
                if take := self._due_take():
                    self._era = self._cache.era
                    return take
                patience = idle_until and idle_until - time.monotonic()
                if (self._slot.is_wanted and self._slot.is_the_voices) or (patience and patience < 0):
                    break
                self._changed.wait(patience)
        return None

    def _render(self, take: Take) -> None:
        culprit = _culprit(take.voice)
        before = self._news_of(take.voice)
        self._slot.take_for_voice()
        try:
            clip = self._timed(take)
        except MissingVoice as failure:
            self.missing = self.missing | {take.voice: failure.fault}
        except EngineFailure as failure:
            self.faults = self.faults | {culprit: failure.fault}
            texts = self._failed_on.setdefault(culprit, set())
            texts.add(take.text)
            if len(texts) > 1:
                self._retry_at[culprit] = time.monotonic() + RETRY_SECONDS
        else:
            self._failed_on.pop(culprit, None)
            self.faults = {other: fault for other, fault in self.faults.items() if other != culprit}
            if take.text != TRIAL and not self._cache.put(*take.key, clip, self._era):
                # The disk is full, so nothing more is rendered ahead but what need not be kept.
                self.render_ahead(takewhile(lambda take: take.text == TRIAL, self._ahead or ()))
        if self._news_of(take.voice) != before and not self._stopped:
            self._on_news()

    def _news_of(self, voice: Voice) -> object:
        return self.faults.get(_culprit(voice)), self.is_up(voice), voice.engine in self.costs

    def _timed(self, take: Take) -> bytes:
        engine, loaded, started = take.voice.engine, self._process.voice, time.monotonic()
        try:
            clip = self._process.render(*take)
        except EngineFailure as failure:
            # A process that the system has killed meanwhile deserves a fresh start.
            if self._stopped or not loaded or isinstance(failure, MissingVoice):
                raise
            if time.monotonic() - started >= engine.timeout:
                raise
            return self._process.render(*take)
        if engine.is_natural and loaded == take.voice and clip and len(take.text) >= len(TRIAL):
            cost = (time.monotonic() - started) / clips.seconds(clip)
            self.costs[engine] = min(cost, self.costs.get(engine, math.inf))
        return clip

    def _mark_done(self, take: Take) -> None:
        with self._changed:
            self.is_stuck = False
            for wanted in self._requests.values():
                if take in wanted:
                    wanted.remove(take)
            self._changed.notify_all()
