"""Runs `word_errors` in an environment of its own, since Whisper needs a gigabyte that nothing else does."""

import subprocess
import venv
from pathlib import Path

from device.audio.voices import table
from engine.wording.languages import LANGUAGES
from tests import real_voices
from tests.bench.figure import Figure

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / "word-errors"
# PyTorch only converts the model.
PACKAGES = (
    "torch==2.13.0",
    "transformers",
    "faster-whisper",
    "jiwer",
    "num2words",
    "cn2an",
    "opencc-python-reimplemented",
)


def figures(machine):
    programs = FOLDER / "venv" / "bin"
    if not programs.exists():
        venv.create(programs.parent, with_pip=True)
    subprocess.run([programs / "pip", "install", "-e", ROOT, *PACKAGES], check=True, capture_output=True)
    for language in LANGUAGES:
        firsts = {
            voice.engine: voice.name for voice in reversed(table.voices_of(language)) if voice.is_natural
        }
        real_voices.get(firsts.values())
    heard = subprocess.run(
        [programs / "python", "-m", "tests.bench.word_errors", FOLDER], cwd=ROOT, check=False
    )
    if heard.returncode:
        yield Figure("Word errors", "see above", met=False)
