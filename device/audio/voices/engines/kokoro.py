"""Kokoro, which has one model for all its voices. A voice is a small file of styles."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from device.audio.voices.engines import Render
from device.audio.voices.engines.kokoro_phonemes import phonemes
from device.audio.voices.engines.onnx import open_model

RATE = 24_000
# Its pace when left alone.
WORDS_PER_MINUTE = 155
# A voice has a style of so many numbers for each length of text.
_STYLE = 256


@cache
def _model(folder: Path) -> tuple[Any, dict[str, int]]:
    tokens = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    return open_model(folder / "model_quantized.onnx"), tokens


def load(folder: Path, name: str) -> Render:
    model, tokens = _model(folder / "kokoro")
    styles = np.fromfile(folder / "kokoro" / f"{name}.bin", np.float32).reshape(-1, 1, _STYLE)

    def say(ids: list[int], speed: float) -> bytes:
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": styles[len(ids) - 1],
            "speed": np.array([speed], np.float32),
        }
        return bytes((np.clip(model.run(None, inputs)[0], -1, 1) * 32767).astype(np.int16).tobytes())

    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        ids = [tokens[sound] for sound in phonemes(text, name[0]) if sound in tokens]
        runs = (ids[at : at + len(styles)] for at in range(0, len(ids), len(styles)))
        return b"".join(say(run, words_per_minute / WORDS_PER_MINUTE) for run in runs), RATE

    return render
