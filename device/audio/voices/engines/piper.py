"""Piper, which has a model for each voice."""

import json
from pathlib import Path

from piper import PiperConfig, PiperVoice, SynthesisConfig

from device.audio.voices.engines import Render
from device.audio.voices.engines.onnx import open_model

# The pace that a voice is taken to have when left alone.
WORDS_PER_MINUTE = 170


def load(folder: Path, name: str) -> Render:
    config = PiperConfig.from_dict(json.loads((folder / f"{name}.onnx.json").read_bytes()))
    voice = PiperVoice(session=open_model(folder / f"{name}.onnx"), config=config)

    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        style = SynthesisConfig(length_scale=WORDS_PER_MINUTE / words_per_minute)
        chunks = voice.synthesize(text, style)
        return b"".join(chunk.audio_int16_bytes for chunk in chunks), config.sample_rate

    return render
