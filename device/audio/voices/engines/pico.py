"""SVOX Pico, through Debian's `pico2wave`."""

import re
from pathlib import Path

from device.audio.voices.engines import Render, program

# The pace that it is taken to have when left alone, at which it is clearest.
WORDS_PER_MINUTE = 170
# In German it reads "3." as "third". A text is one sentence, so that full stop only ends it.
_STOP_AFTER_A_NUMBER = re.compile(r"(?<=\d)\.$")


def load(_folder: Path, locale: str) -> Render:
    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        speed = round(100 * words_per_minute / WORDS_PER_MINUTE)
        # Pico would take a tag in the text for a command.
        words = _STOP_AFTER_A_NUMBER.sub(" .", text.replace("<", " "))
        marked = f'<speed level="{speed}">{words}</speed>'
        return program.run(("pico2wave", "--lang", locale, "--wave"), marked)

    return render
