"""pyttsx3 on espeak-ng, which is on every box and has a voice for every language."""

import io
from functools import cache
from pathlib import Path
from typing import Any

import pyttsx3

from device.audio.voices.engines import Render
from device.audio.voices.engines.program import samples_in

# espeak-ng's voices, best first, where they are not named by the language's code. Since version 1.51, plain
# "cmn" turns most characters into pinyin and then reads that as English, with its tones as numbers.
ESPEAK_VOICES = {"zh": ("cmn-latn-pinyin", "cmn")}


@cache
def _started() -> tuple[Any, dict[str, str]]:
    engine = pyttsx3.init("espeak")
    ids = [voice.id for voice in engine.getProperty("voices")]
    return engine, {each.replace("\\", "/").rpartition("/")[2]: each for each in ids}


def load(_folder: Path, language: str) -> Render | None:
    engine, installed = _started()
    voice = next(filter(None, map(installed.get, ESPEAK_VOICES.get(language, (language,)))), None)
    if voice is None:
        return None
    engine.setProperty("voice", voice)

    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        engine.setProperty("rate", words_per_minute)
        # The driver hands its "file name" to wave.open(), so speech needs no room on any disk.
        file = io.BytesIO()
        engine.save_to_file(text, file)
        # runAndWait() returns early, and cancels the next line. The driver's own loop ends with the file.
        engine.proxy.startLoop(True)
        return samples_in(file.getvalue())

    return render
