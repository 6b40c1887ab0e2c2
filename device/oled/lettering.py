"""The OLED's fonts: which letters they have, how wide a text is, and how it looks."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex
from PIL import Image

from device.oled.glyphs import OVERHANG, Glyph, glyph, letters
from device.transliteration import transliterate

# Room above the capitals for their accents.
HEADROOM = 5
# Every font takes Chinese from this file. Its characters are 11 pixels high, and too fine to be made bold.
CHINESE = "chinese"
CHINESE_HEIGHT = 11
WIDE = regex.compile(r"[\u3000-\u9fff\uff00-\uffef]")


class Font(NamedTuple):
    file: str
    # The height of a capital, and from one line to the next.
    cap: int
    pitch: int
    # Each pixel is drawn this many times as wide and high.
    zoom: int = 1

    def holding(self, *texts: str) -> "Font":
        """The same letters, on taller lines if the texts have Chinese that needs them."""
        if self.pitch > CHINESE_HEIGHT or not has_chinese(*texts):
            return self
        return self._replace(cap=self.cap + 1, pitch=CHINESE_HEIGHT + 1)


SMALL = Font("regular-8", 8, 10)
BOLD = Font("bold-8", 8, 10)
MEDIUM = Font("bold-11", 11, 14)
LARGE = Font("bold-14", 14, 18)
HUGE = Font("bold-18", 18, 24)
# For a large heading in Chinese.
DOUBLED = Font("bold-8", 18, 24, zoom=2)


def has_chinese(*texts: str) -> bool:
    return any(WIDE.search(drawable(text)) for text in texts)


def missing_letters(text: str) -> set[str]:
    """Every font has the same letters."""
    return {each for each in set(text) if each not in letters(SMALL.file) and each not in letters(CHINESE)}


@lru_cache(maxsize=256)
def drawable(text: str) -> str:
    """The text in the letters that the fonts have. Whatever splits a text calls this on the whole first."""
    text = unicodedata.normalize("NFC", text)
    if not (missing := missing_letters(text)):
        return text
    return transliterate(text, regex.compile(f"[{regex.escape(''.join(missing))}]+", cache_pattern=False))


def _glyph(letter: str, font: Font) -> Glyph:
    if letter in letters(font.file):
        return glyph(font.file, letter)
    # Chinese hangs below the baseline of the fonts that are not as high as it is.
    return glyph(CHINESE, letter)._replace(ascent=min(font.cap // font.zoom, CHINESE_HEIGHT))


@lru_cache(maxsize=4096)
def width(text: str, font: Font) -> int:
    return font.zoom * sum(_glyph(letter, font).advance for letter in drawable(text))


@lru_cache(maxsize=256)
def lettering(text: str, font: Font) -> Image.Image:
    """The text as a mask, with the top of its line HEADROOM down and OVERHANG spare columns each side."""
    font = font.holding(text)
    image = Image.new("1", (width(text, font) + 2 * OVERHANG, HEADROOM + font.pitch + 2))
    x = OVERHANG
    for letter in drawable(text):
        found = _glyph(letter, font)
        picture = found.picture()
        if font.zoom > 1:
            picture = picture.resize((picture.width * font.zoom, picture.height * font.zoom))
        image.paste(255, (x - OVERHANG * font.zoom, HEADROOM + font.cap - found.ascent * font.zoom), picture)
        x += found.advance * font.zoom
    return image
