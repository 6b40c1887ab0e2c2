"""Piper, which has a model for each voice."""

import json
import re
from pathlib import Path

from piper import PiperConfig, PiperVoice, SynthesisConfig

from device.audio.voices.engines import Render
from device.audio.voices.engines.glides import without_stray_glides
from device.audio.voices.engines.onnx import open_model

# The pace that a voice is taken to have when left alone.
WORDS_PER_MINUTE = 170
# How much chance goes into each sound, and into its length. With Piper's usual 0.667 and 0.8 it slurs more.
_NOISE, _NOISE_IN_LENGTHS = 0.4, 0.4
# Its memory grows by 17 MB for each second that it renders in one go. So many letters take about three.
_LONGEST_RUN = 48
_CLAUSE_END = re.compile(r"(?<=[,;:]) ")


class _EarlyVoice(PiperVoice):
    """One that was trained by Piper 1.0 or before, on an earlier espeak-ng."""

    def phonemize(self, text: str) -> list[list[str]]:
        return [list(without_stray_glides("".join(sentence))) for sentence in super().phonemize(text)]


def runs_of(text: str) -> list[str]:
    """A long sentence is cut where a reader would pause anyway."""
    runs: list[str] = []
    for clause in _CLAUSE_END.split(text):
        if runs and len(runs[-1]) + len(clause) < _LONGEST_RUN:
            runs[-1] += f" {clause}"
        else:
            runs.append(clause)
    return runs


def load(folder: Path, name: str) -> Render:
    config = PiperConfig.from_dict(json.loads((folder / f"{name}.onnx.json").read_bytes()))
    kind = _EarlyVoice if (config.piper_version or "0.").startswith(("0.", "1.0.")) else PiperVoice
    voice = kind(session=open_model(folder / f"{name}.onnx"), config=config)

    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        length = WORDS_PER_MINUTE / words_per_minute
        # Bringing each run to the same peak would make a sentence's loudness jump.
        style = SynthesisConfig(
            length_scale=length, noise_scale=_NOISE, noise_w_scale=_NOISE_IN_LENGTHS, normalize_audio=False
        )
        chunks = (chunk for run in runs_of(text) for chunk in voice.synthesize(run, style))
        return b"".join(chunk.audio_int16_bytes for chunk in chunks), config.sample_rate

    return render
