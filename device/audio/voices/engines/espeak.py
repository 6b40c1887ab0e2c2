"""pyttsx3 on espeak-ng, which is on every box and has a voice for every language."""

import io
import re
from functools import cache
from pathlib import Path
from typing import Any

import pyttsx3

from device.audio.voices.engines import Render, hebrew, program

# espeak-ng's voices, best first, where they are not named by the language's code. Since version 1.51, plain
# "cmn" turns most characters into pinyin and then reads that as English, with its tones as numbers.
ESPEAK_VOICES = {"zh": ("cmn-latn-pinyin", "cmn")}
# A Persian keyboard has its own codes for two of Arabic's letters.
_AS_ARABIC = str.maketrans("\u06a9\u06cc", "\u0643\u064a")
# After a long vowel and one consonant, espeak-ng reads a woman's name's last letter as "t", and not as "a".
_FEMININE_ENDING = re.compile("(?<=[\u0627\u0648\u064a][\u0628-\u0647])\u0629")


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
    if language == "he":
        return _in_hebrew
    engine.setProperty("voice", voice)

    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        if language == "ar":
            text = _FEMININE_ENDING.sub("\u064e\u0627", text.translate(_AS_ARABIC))
        engine.setProperty("rate", words_per_minute)
        # The driver hands its "file name" to wave.open(), so speech needs no room on any disk.
        file = io.BytesIO()
        engine.save_to_file(text, file)
        # runAndWait() returns early, and cancels the next line. The driver's own loop ends with the file.
        engine.proxy.startLoop(True)
        return program.samples_in(file.getvalue())

    return render


def _in_hebrew(text: str, words_per_minute: int) -> tuple[bytes, int]:
    """pyttsx3 cannot pass phonemes on, and the program can."""
    command = ("espeak-ng", "-v", "he", "-s", str(words_per_minute), "--stdin", "-w")
    return program.run(command, hebrew.in_phonemes(text))
