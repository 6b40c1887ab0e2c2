"""The speech engines, which of them a box uses, and the process that runs one."""

import contextlib
import sys
import threading
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from device.config import Voice
from device.faults import FaultError
from engine.wording.lines import Line, line

WORKER = (sys.executable, "-P", "-m", "device.audio.worker")


class EngineFailure(FaultError):
    """The engine's process died, or took too long."""


@dataclass(frozen=True)
class Engine:
    # Whatever changes the sound is in the name, which keys the cache.
    name: str
    command: tuple[str, ...]
    # Seconds that one sentence may take on the slowest Pi, starting up included.
    timeout: float
    # Seconds that the process is kept with nothing to do.
    idle_timeout: float
    failed: Line
    hung: Line


def basic_engine(voice: Voice) -> Engine:
    return Engine(
        name=f"pyttsx3 {voice.words_per_minute}",
        command=(*WORKER, "pyttsx3", str(voice.words_per_minute)),
        timeout=10,
        idle_timeout=2,
        failed=line("fault.voice.plain_failed"),
        hung=line("fault.voice.plain_hung"),
    )


def piper_engine(voice: Voice, data_dir: Path) -> Engine:
    model = piper_model(voice.piper_voice, data_dir)
    return Engine(
        name=f"piper {voice.piper_voice} {voice.words_per_minute}",
        command=(*WORKER, "piper", str(voice.words_per_minute), str(model)),
        timeout=90,
        # Its model takes seconds to load, so it stays for the length of a day's debate.
        idle_timeout=900,
        failed=line("fault.voice.piper_failed"),
        hung=line("fault.voice.piper_hung"),
    )


def piper_model(name: str, data_dir: Path) -> Path:
    return data_dir / "voices" / f"{name}.onnx"


def piper_problem(voice: Voice, data_dir: Path) -> Line | None:
    if find_spec("piper") is None:
        return line("fault.voice.piper_missing")
    if not piper_model(voice.piper_voice, data_dir).is_file():
        return line("fault.voice.piper_not_fetched")
    return None


def choose_engines(voice: Voice, data_dir: Path) -> tuple[list[Engine], Line | None]:
    """The engines to use, best first, and why the one asked for is not among them."""
    basic = basic_engine(voice)
    if voice.engine == "pyttsx3":
        return [basic], None
    if piper_fault := piper_problem(voice, data_dir):
        return [basic], piper_fault if voice.engine == "piper" else None
    return [piper_engine(voice, data_dir), basic], None


class EngineProcess:
    """Starts when first needed. It belongs to one thread, but any may call `kill`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._process: Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    def render(self, text: str) -> bytes:
        watchdog = threading.Timer(self._engine.timeout, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            return self._exchange(text)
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

    def _exchange(self, text: str) -> bytes:
        process = self._process or Popen(self._engine.command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self._process = process
        assert process.stdin and process.stdout
        process.stdin.write(f"{text}\n".encode())
        process.stdin.flush()
        length = int(process.stdout.readline())
        clip = process.stdout.read(length)
        if len(clip) < length:
            raise EOFError
        return clip
