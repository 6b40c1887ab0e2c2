"""The speech engines, which of them a box uses, and the process that runs one."""

import contextlib
import json
import sys
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from device.audio.phrasing import Words
from device.audio.piper_voices import model_path, voice_for, voices_folder
from device.config import Voice
from device.faults import FaultError
from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line, line

WORKER = (sys.executable, "-P", "-m", "device.audio.worker")


class EngineFailure(FaultError):
    """The engine's process died, or took too long."""


class MissingVoice(EngineFailure):
    """The engine works, but has no voice for the language."""


@dataclass(frozen=True)
class Engine:
    name: str
    command: tuple[str, ...]
    # By language, what the worker calls its voice.
    voices: Mapping[str, str]
    words_per_minute: int
    # Seconds that one sentence may take on the slowest Pi, starting up included.
    timeout: float
    # Seconds that the process is kept with nothing to do.
    idle_timeout: float
    failed: Line
    hung: Line

    def rate(self, words: Words) -> int:
        return self.words_per_minute * words.pace // 100

    def sound_of(self, words: Words) -> str:
        """All that changes how the words sound, which keys the cache."""
        return f"{self.name} {self.voices[words.language]} {self.rate(words)}"


def basic_engine(voice: Voice) -> Engine:
    return Engine(
        name="pyttsx3",
        command=(*WORKER, "pyttsx3"),
        voices={language: language for language in LANGUAGES},
        words_per_minute=voice.words_per_minute,
        timeout=10,
        idle_timeout=2,
        failed=line("fault.voice.plain_failed"),
        hung=line("fault.voice.plain_hung"),
    )


def piper_engine(voice: Voice, data_dir: Path) -> Engine:
    """It has the voices that have been fetched."""
    names = {language: voice_for(language, voice) for language in LANGUAGES}
    return Engine(
        name="piper",
        command=(*WORKER, "piper", str(voices_folder(data_dir))),
        voices={code: name for code, name in names.items() if name and model_path(name, data_dir).is_file()},
        words_per_minute=voice.words_per_minute,
        timeout=90,
        # Its model takes seconds to load, so it stays for the length of a day's debate.
        idle_timeout=900,
        failed=line("fault.voice.piper_failed"),
        hung=line("fault.voice.piper_hung"),
    )


def choose_engines(voice: Voice, data_dir: Path) -> list[Engine]:
    """The engines to use, best first. The last speaks every language."""
    piper = piper_engine(voice, data_dir)
    has_piper = voice.engine != "pyttsx3" and piper.voices and find_spec("piper")
    return [piper, basic_engine(voice)] if has_piper else [basic_engine(voice)]


def languages_for(engine: Engine, engines: Sequence[Engine], language: str) -> list[str]:
    """The plain voice may be needed in any language, and the natural one only in the box's."""
    return [code for code in engine.voices if engine is engines[-1] or code == language]


def piper_problem(voice: Voice, engines: Sequence[Engine], language: str) -> Line | None:
    """Why Piper does not speak this language, if it was asked for and has a voice that could."""
    if voice.engine != "piper" or not voice_for(language, voice):
        return None
    if find_spec("piper") is None:
        return line("fault.voice.piper_missing")
    is_fetched = any(language in engine.voices for engine in engines[:-1])
    return None if is_fetched else line("fault.voice.piper_not_fetched")


class EngineProcess:
    """Starts when first needed. It belongs to one thread, but any may call `kill`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._process: Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    def render(self, words: Words) -> bytes:
        watchdog = threading.Timer(self._engine.timeout, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            return self._exchange(words)
        except (OSError, ValueError, EOFError) as error:
            self.close()
            watchdog.join(0.05)
            raise EngineFailure(self._engine.failed if watchdog.is_alive() else self._engine.hung) from error
        finally:
            watchdog.cancel()

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes and reaps the process.
            with contextlib.suppress(BrokenPipeError), process:
                process.kill()

    def _exchange(self, words: Words) -> bytes:
        process = self._process or Popen(self._engine.command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self._process = process
        assert process.stdin and process.stdout
        request = [self._engine.voices[words.language], self._engine.rate(words), words.text]
        process.stdin.write(f"{json.dumps(request)}\n".encode())
        process.stdin.flush()
        length = int(process.stdout.readline())
        if length < 0:
            raise MissingVoice(line("fault.voice.no_language", language=LANGUAGES[words.language].name))
        clip = process.stdout.read(length)
        if len(clip) < length:
            raise EOFError
        return clip
