"""The process that renders speech, as the box sees it."""

import contextlib
import json
import sys
import threading
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from device.audio.voices.choice import voices_folder
from device.audio.voices.voice import Voice
from device.faults import FaultError
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line

WORKER = (sys.executable, "-P", "-m", "device.audio.voices.worker")


class EngineFailure(FaultError):
    """The engine's process died, or took too long."""


class MissingVoice(EngineFailure):
    """The engine works, but has no voice for the language."""


class VoiceProcess:
    """Speaks in any voice, and holds one model at a time.

    It starts when first needed. It belongs to one thread, but any may call `kill`.
    """

    def __init__(self, data_dir: Path) -> None:
        self._folder = voices_folder(data_dir)
        self._process: Popen[bytes] | None = None
        # The voice that it last spoke in, while it runs.
        self.voice: Voice | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    def render(self, voice: Voice, text: str, words_per_minute: int) -> bytes:
        # Only a process that ends gives back all of a model's memory.
        if self.voice and self.voice.model != voice.model:
            self.close()
        self.voice = voice
        watchdog = threading.Timer(voice.engine.timeout, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            return self._exchange(voice, text, words_per_minute)
        except (OSError, ValueError, EOFError) as error:
            self.close()
            watchdog.join(0.05)
            raise EngineFailure(voice.engine.failed if watchdog.is_alive() else voice.engine.hung) from error
        finally:
            watchdog.cancel()

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process, self.voice = self._process, None, None
        if process:
            # Leaving the block closes the pipes and reaps the process.
            with contextlib.suppress(BrokenPipeError), process:
                process.kill()

    def _exchange(self, voice: Voice, text: str, words_per_minute: int) -> bytes:
        process = self._process or Popen((*WORKER, self._folder), stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self._process = process
        assert process.stdin and process.stdout
        process.stdin.write(f"{json.dumps([voice.engine.id, voice.name, words_per_minute, text])}\n".encode())
        process.stdin.flush()
        length = int(process.stdout.readline())
        if length < 0:
            name = LANGUAGES[voice.language].name if voice.language in LANGUAGES else voice.language
            raise MissingVoice(line("fault.voice.no_language", language=name))
        clip = process.stdout.read(length)
        if len(clip) < length:
            raise EOFError
        return clip
