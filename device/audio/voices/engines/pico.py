"""SVOX Pico, through Debian's `pico2wave`."""

from pathlib import Path

from device.audio.voices.engines import Render, program

# Its pace when left alone.
WORDS_PER_MINUTE = 160


def load(_folder: Path, locale: str) -> Render:
    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        speed = round(100 * words_per_minute / WORDS_PER_MINUTE)
        # Pico would take a tag in the text for a command.
        marked = f'<speed level="{speed}">{text.replace("<", " ")}</speed>'
        return program.run(("pico2wave", "--lang", locale, "--wave"), marked)

    return render
