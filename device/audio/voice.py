"""Turns a line into the best speech that can be had without keeping the table waiting."""

import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from device.audio import clips, phrasing
from device.audio.cache import SpeechCache
from device.audio.engines import choose_engines
from device.audio.phrasing import Sentence
from device.audio.renderer import Renderer
from device.config import Voice as VoiceConfig
from engine.wording.lines import Line

# Seconds to wait for whole sentences before stitching pieces, and then before changing to the plain voice.
WAIT_FOR_WHOLE = 0.4
WAIT_FOR_NATURAL = 0.6
# Seconds to wait for the plain voice, after which the line is only a caption.
WAIT_FOR_PLAIN = 8.0
WAIT_FOR_FAULTY = 2.0
# No will, however it is written, is read for longer than this many seconds.
LONGEST_LINE = 60


class Voice:
    def __init__(self, config: VoiceConfig, data_dir: Path, on_fault: Callable[[Line | None], None]) -> None:
        engines, self._piper_fault = choose_engines(config, data_dir)
        cache = SpeechCache(data_dir)
        self._on_fault = on_fault
        self._changed = threading.Condition()
        self._renderers = [Renderer(engine, cache, self._changed, self._report) for engine in engines]
        self._best, self._plain = self._renderers[0], self._renderers[-1]
        self._names: list[str] = []
        self._script: list[str] = []

    def start(self) -> None:
        if self._piper_fault:
            self._report()
        for renderer in self._renderers:
            renderer.start()

    def stop(self) -> None:
        for renderer in self._renderers:
            renderer.stop()

    def prepare_names(self, names: Iterable[str]) -> None:
        if (pieces := phrasing.pieces(names)) != self._names:
            self._names = pieces
            self._best.render_ahead(self._names + self._script)

    def prepare_script(self, parts: Iterable[str]) -> None:
        self._script = phrasing.pieces(parts)
        self._best.render_ahead(self._names + self._script)

    def expect(self, lines: Iterable[Sequence[str]]) -> None:
        """These are said next, so their sentences may be whole by then."""
        self._best.request([sentence.whole.text for parts in lines for sentence in phrasing.sentences(parts)])

    def speech(self, parts: Sequence[str], abandoned: Callable[[], bool]) -> bytes | None:
        """The audio of a line that was expected, or None. Call `wake` once `abandoned` has turned true."""
        sentences = phrasing.sentences(parts)
        wholes = [sentence.whole.text for sentence in sentences]

        def attempt(renderer: Renderer, timeout: float) -> bytes | None:
            with self._changed:
                self._changed.wait_for(lambda: abandoned() or not renderer.is_rendering(wholes), timeout)
            return assemble(sentences, renderer.clip)

        if speech := attempt(self._best, WAIT_FOR_WHOLE):
            return speech
        if not self._plain.is_rendering(wholes):
            self._plain.request(wholes)
        if self._best is not self._plain and (speech := attempt(self._best, WAIT_FOR_NATURAL)):
            return speech
        return attempt(self._plain, WAIT_FOR_FAULTY if self._plain.fault else WAIT_FOR_PLAIN)

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _report(self) -> None:
        self._on_fault(self._plain.fault or self._best.fault or self._piper_fault)


def assemble(sentences: Sequence[Sentence], clip_of: Callable[[str], bytes | None]) -> bytes | None:
    """Each sentence whole if there is a clip of it, or else in pieces. None if any words are missing."""
    found: list[tuple[bytes, float]] = []
    for sentence in sentences:
        if (whole := clip_of(sentence.whole.text)) is not None:
            found.append((whole, sentence.whole.pause))
            continue
        for piece in sentence.pieces:
            if (clip := clip_of(piece.text)) is None:
                return None
            found.append((clip, piece.pause))
    return clips.stitch(found)[: LONGEST_LINE * clips.BYTES_PER_SECOND]
