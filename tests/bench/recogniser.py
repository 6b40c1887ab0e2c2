"""Runs `word_errors` in an environment of its own, since Whisper needs a gigabyte that nothing else does."""

import subprocess
import venv
from pathlib import Path

from device.audio.piper_voices import USUAL_VOICES, model_path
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
    subprocess.run(
        [programs / "pip", "install", "-e", f"{ROOT}[piper]", *PACKAGES], check=True, capture_output=True
    )
    for name in USUAL_VOICES.values():
        if not model_path(name, FOLDER).exists():
            # A voice that can't be had is reported as not measured.
            subprocess.run(
                [programs / "duskbox", "fetch-voice", name, "--data-dir", FOLDER],
                check=False,
                capture_output=True,
            )
    heard = subprocess.run(
        [programs / "python", "-m", "tests.bench.word_errors", FOLDER], cwd=ROOT, check=False
    )
    if heard.returncode:
        yield Figure("Word errors", "see above", met=False)
