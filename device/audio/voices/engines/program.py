"""What the engines that write a WAV file share."""

import io
import os
import subprocess
import wave
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

# It is kept in memory, so speech needs no room on any disk.
_SCRATCH = "/dev/shm"
# A program that hangs is ended here, before the worker itself is given up on.
_SECONDS = 8


def samples_in(wav: bytes) -> tuple[bytes, int]:
    with wave.open(io.BytesIO(wav)) as file:
        return file.readframes(file.getnframes()), file.getframerate()


def run(command: Sequence[str], text: str) -> tuple[bytes, int]:
    """The program reads the text from its input, and writes to the file that is added to its arguments."""
    with TemporaryDirectory(dir=_SCRATCH if os.access(_SCRATCH, os.W_OK) else None) as folder:
        file = Path(folder, "speech.wav")
        subprocess.run([*command, file], input=text.encode(), check=True, timeout=_SECONDS)
        return samples_in(file.read_bytes())
