"""Turns a line into the best speech that can be had without keeping the table waiting."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from device.audio import clips, direction, phrasing
from device.audio.cache import SpeechCache
from device.audio.engines import choose_engines, piper_problem
from device.audio.phrasing import Sentence, Words
from device.audio.renderer import Renderer
from device.config import Voice as VoiceConfig
from engine.runtime.child_slot import ChildSlot
from engine.views.models.speaker import Version
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line

log = logging.getLogger(__name__)

# Seconds to wait for whole sentences before stitching pieces, and then before changing to the plain voice.
WAIT_FOR_WHOLE = 0.4
WAIT_FOR_NATURAL = 0.6
# Seconds to wait for the plain voice, after which the line is only a caption.
WAIT_FOR_PLAIN = 8.0
WAIT_FOR_FAULTY = 2.0
# No will, however it is written, is read for longer than this many seconds.
LONGEST_LINE = 60


class Voice:
    """The natural voice speaks only the box's language, as a small Pi has room for one of its models."""

    def __init__(
        self, config: VoiceConfig, data_dir: Path, on_fault: Callable[[Line | None], None], slot: ChildSlot
    ) -> None:
        self._config, self._engines = config, choose_engines(config, data_dir)
        cache = self._cache = SpeechCache(data_dir)
        self._on_fault, self._slot = on_fault, slot
        self._fault: Line | None = None
        self._changed = threading.Condition()
        # Piper is slow to load, so it makes way for nobody.
        self._renderers = [
            Renderer(
                engine,
                cache,
                self._changed,
                self._report,
                slot if engine is self._engines[-1] else ChildSlot(),
            )
            for engine in self._engines
        ]
        self._best, self._plain = self._renderers[0], self._renderers[-1]
        self._language = DEFAULT_LANGUAGE
        self._names: list[Words] = []
        self._script: list[Words] = []
        # It does what would hold up the game's loop, in the order that it was asked.
        self._chores = ThreadPoolExecutor(1, "voice")

    def start(self) -> None:
        self._report()
        for renderer in self._renderers:
            renderer.start()

    def stop(self) -> None:
        for renderer in self._renderers:
            renderer.stop()

    def prepare_names(self, names: Iterable[str], language: str) -> None:
        """The language is the box's from now on."""
        pieces = phrasing.pieces(names, language)
        if (pieces, language) != (self._names, self._language):
            self._names, self._language = pieces, language
            self._render_ahead()
            self._report()

    def prepare_script(self, script: Iterable[Words]) -> None:
        """The script is not read until the voice's own thread comes to it."""
        self._chores.submit(self._list, script).add_done_callback(_log_failure)

    def forget(self, count: int) -> None:
        """The box has forgotten so many people. If that is news, only the script and its names stay."""
        if count and not self._cache.is_swept_for(count):
            with self._changed:
                self._cache.era += 1
                self._render_ahead()
            self._chores.submit(self._sweep, count).add_done_callback(_log_failure)

    def expect(self, lines: Iterable[Version], for_remote_guests: Iterable[Version]) -> None:
        """These are said next, so their sentences may be whole by then."""
        wanted = [words for line in lines for words in _wholes(self._sentences(line))]
        for renderer in self._renderers:
            renderer.request(
                [words for words in wanted if self._renderer_for(words) is renderer], "table_soon"
            )
        later = [words for line in for_remote_guests for words in _wholes(self._sentences(line))]
        self._plain.request(later, "remote_soon")

    def speech(
        self, line: Version, abandoned: Callable[[], bool], *, is_repeat: bool = False
    ) -> bytes | None:
        """The audio of a line that was expected, or None. Call `wake` once `abandoned` has turned true."""
        sentences = self._sentences(line)
        wholes = _wholes(sentences)

        def attempt(renderer_for: Callable[[Words], Renderer], timeout: float) -> bytes | None:
            def is_over() -> bool:
                return abandoned() or not any(renderer_for(words).is_rendering([words]) for words in wholes)

            with self._changed:
                self._changed.wait_for(is_over, timeout)
            return assemble(sentences, lambda words: renderer_for(words).clip(words))

        if self._slot.is_wanted:
            self._plain.request([words for words in wholes if self._plain.is_rendering([words])], "table_now")
        # The table has already waited for the line's first language.
        if speech := attempt(self._renderer_for, 0 if is_repeat else WAIT_FOR_WHOLE):
            return speech
        self._plain.request(wholes, "table_now")
        has_natural = any(self._renderer_for(words) is not self._plain for words in wholes)
        if has_natural and (speech := attempt(self._renderer_for, WAIT_FOR_NATURAL)):
            return speech
        return attempt(lambda _: self._plain, WAIT_FOR_FAULTY if self._plain.fault else WAIT_FOR_PLAIN)

    def spare_speech(self, line: Version, timeout: float) -> bytes | None:
        """In the plain voice, if it can be rendered in time once the table has all that it needs."""
        sentences = self._sentences(line)
        wholes = _wholes(sentences)
        self._plain.request(wholes, "remote_now")
        with self._changed:
            self._changed.wait_for(lambda: not self._plain.is_rendering(wholes), timeout)
        self._plain.request([], "remote_now")
        return assemble(sentences, self._plain.clip)

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _sentences(self, line: Version) -> list[Sentence]:
        return direction.sentences(line, self._plain.missing)

    def _renderer_for(self, words: Words) -> Renderer:
        is_natural = words.language == self._language and words.language in self._best.engine.voices
        return self._best if is_natural else self._plain

    def _list(self, script: Iterable[Words]) -> None:
        self._script = list(script)
        self._render_ahead()

    def _sweep(self, count: int) -> None:
        kept = [(self._renderer_for(w).engine.sound_of(w), w.text) for w in self._names + self._script]
        self._cache.sweep(count, kept)

    def _render_ahead(self) -> None:
        with self._changed:
            for renderer in self._renderers:
                renderer.render_ahead(
                    [w for w in self._names + self._script if self._renderer_for(w) is renderer]
                )

    def _report(self) -> None:
        with self._changed:
            missing = next(iter(self._plain.missing.values()), None)
            no_piper = piper_problem(self._config, self._engines, self._language)
            if (fault := self._plain.fault or missing or self._best.fault or no_piper) != self._fault:
                self._fault = fault
                self._on_fault(fault)


def _log_failure(chore: Future[None]) -> None:
    if error := chore.exception():
        log.error("The voice could not get ready.", exc_info=error)


def _wholes(sentences: Sequence[Sentence]) -> list[Words]:
    return [sentence.whole.words for sentence in sentences]


def assemble(sentences: Sequence[Sentence], clip_of: Callable[[Words], bytes | None]) -> bytes | None:
    """Each sentence whole if there is a clip of it, or else in pieces. None if any words are missing."""
    found: list[tuple[bytes, float]] = []
    for sentence in sentences:
        if (whole := clip_of(sentence.whole.words)) is not None:
            found.append((whole, sentence.whole.pause))
            continue
        for piece in sentence.pieces:
            if (clip := clip_of(piece.words)) is None:
                return None
            found.append((clip, piece.pause))
    return clips.stitch(found)[: LONGEST_LINE * clips.BYTES_PER_SECOND]
