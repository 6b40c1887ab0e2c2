"""Gives each remote guest the narrator's line in their own language, in the time that the table's takes."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from device.audio import clips
from device.audio.voice import Voice
from engine.views.models.speaker import Broadcast, Version
from engine.wording.languages import LANGUAGES

log = logging.getLogger(__name__)

# A guest's line may start and end this many seconds after the table's. Their page lets a line that is a
# little later than this finish before it plays the next, so none is cut off.
MOST_BEHIND = 1.0
# Of those seconds, these are kept for encoding the speech.
ENCODING_SECONDS = 0.2
# A line that is too long is said up to this many times as fast.
FASTEST = 1.6


class Interpreter:
    """It works on a thread of its own, so the table never waits for it."""

    def __init__(self, voice: Voice, on_broadcast: Callable[[Broadcast], None]) -> None:
        self._voice, self._on_broadcast = voice, on_broadcast
        self._thread = ThreadPoolExecutor(1, "interpreter")
        # By language, when its listeners will have heard all that they have been sent.
        self._busy_until: dict[str, float] = {}

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def send(
        self,
        speech: bytes,
        others: Sequence[Version],
        seconds_aloud: float,
        is_dropped: Callable[[], bool],
        gain: float = 1,
    ) -> None:
        """The line starts now. `speech` is in the box's language, for all who can't have their own."""
        started, seconds = time.monotonic(), clips.seconds(speech)
        usual = Broadcast(speech=clips.to_mp3(clips.scaled(speech, gain)), seconds_aloud=seconds_aloud)
        waiting = {version.language for version in others}
        listeners = tuple(language for language in LANGUAGES if language not in waiting) if waiting else ()
        self._on_broadcast(replace(usual, listeners=listeners))

        def interpret(version: Version) -> None:
            try:
                own = self._fitted(version, started, started + max(seconds, seconds_aloud) + MOST_BEHIND)
                sound = replace(usual, speech=clips.to_mp3(clips.scaled(own, gain))) if own else usual
            except Exception:
                log.exception("A line could not be said in %s", version.language)
                own, sound = None, usual
            if not is_dropped():
                start = self._next_start(version.language)
                self._busy_until[version.language] = start + (clips.seconds(own) if own else seconds)
                self._on_broadcast(replace(sound, listeners=(version.language,)))

        for version in others:
            self._thread.submit(interpret, version)

    def cut_short(self) -> None:
        self._busy_until = {}
        self._on_broadcast(Broadcast())

    def _next_start(self, language: str) -> float:
        return max(time.monotonic(), self._busy_until.get(language, 0))

    def _fitted(self, version: Version, started: float, latest_end: float) -> bytes | None:
        timeout = started + MOST_BEHIND - ENCODING_SECONDS - time.monotonic()
        speech = self._voice.spare_speech(version, max(0, timeout))
        room = latest_end - self._next_start(version.language)
        return clips.hurried(speech, room) if speech and clips.seconds(speech) <= room * FASTEST else None
