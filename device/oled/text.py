"""Bitmap fonts, and ways to make words fit."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple, TypeVar

import regex
from PIL import Image, ImageDraw, ImageFont

from device.transliteration import transliterate

T = TypeVar("T")

CUT = ".."
# Room above the capitals for their accents.
HEADROOM = 5
_NOT_IN_FONTS = regex.compile(r"[^ -~¡-¬®-ÿ]+")


class Font(NamedTuple):
    file: str
    size: int
    # The height of a capital, and from one line to the next.
    cap: int
    pitch: int


SMALL = Font("helvR08", 11, 8, 10)
BOLD = Font("helvB08", 11, 8, 10)
MEDIUM = Font("helvB10", 14, 11, 14)
LARGE = Font("helvB14", 20, 14, 18)
HUGE = Font("helvB18", 25, 18, 24)


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    path = Path(__file__).with_name("fonts") / f"{font.file}.pcf"
    return ImageFont.truetype(path, font.size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """The text in the letters that the fonts have. Whatever splits a text calls this on the whole first."""
    return transliterate(text, _NOT_IN_FONTS)


@lru_cache(maxsize=4096)
def width(text: str, font: Font) -> int:
    return int(_face(font).getlength(drawable(text), "1"))


@lru_cache(maxsize=256)
def lettering(text: str, font: Font) -> Image.Image:
    """The text as a mask, with the tops of its capitals HEADROOM down and a spare column each side."""
    image = Image.new("1", (width(text, font) + 2, HEADROOM + font.pitch + 2))
    ImageDraw.Draw(image).text((1, HEADROOM + font.cap), drawable(text), 255, _face(font), anchor="ls")
    return image


def largest(text: str, room: int, *fonts: Font) -> Font:
    """The first of the fonts in which the text fits, or else the last."""
    return next((font for font in fonts if width(text, font) <= room), fonts[-1])


def _fitting(text: str, font: Font, room: int) -> int:
    """How many characters fit; at least one."""
    count = 1
    while count < len(text) and width(text[: count + 1], font) <= room:
        count += 1
    return count


def cut(text: str, font: Font, room: int) -> str:
    text = drawable(text)
    if width(text, font) <= room:
        return text
    return text[: _fitting(text, font, room - width(CUT, font))].rstrip() + CUT


@lru_cache(maxsize=64)
def cut_names(names: tuple[str, ...], font: Font, room: int) -> tuple[str, ...]:
    """Cut each name to fit. Where two would read alike, keep the part in which they differ."""
    names = tuple(map(drawable, names))
    short = [cut(name, font, room) for name in names]
    for _ in names:
        for group in _duplicates(short):
            columns = zip_longest(*(names[i] for i in group))
            fork = next((at for at, letters in enumerate(columns) if len(set(letters)) > 1), 0)
            for i in group:
                short[i] = _cut_around(names[i], fork, font, room)
    # Names that still read alike are numbered.
    for number, i in enumerate(sorted(chain(*_duplicates(short)), key=names.__getitem__), 1):
        short[i] = cut(names[i], font, room - width(f"#{number}", font)) + f"#{number}"
    return tuple(short)


def _duplicates(texts: list[str]) -> list[list[int]]:
    repeated = [text for text, count in Counter(texts).items() if count > 1]
    return [[i for i, text in enumerate(texts) if text == duplicate] for duplicate in repeated]


def _cut_around(name: str, fork: int, font: Font, room: int) -> str:
    if width(name, font) <= room:
        return name
    # Keep the whole word that differs if there is room, then as much of the start as fits.
    for start in (name.rfind(" ", 0, fork) + 1, fork):
        for head in range(start - 1, 1, -1):
            if width(text := name[:head].rstrip() + CUT + name[start:], font) <= room:
                return text
    return cut(name[:1] + CUT + name[fork:], font, room)


@lru_cache(maxsize=128)
def wrap(text: str, font: Font, room: int) -> tuple[str, ...]:
    """Break at spaces, and in a word too long for a line (an address, a path) after its punctuation."""
    lines: list[str] = []
    for word in drawable(text).split():
        if lines and width(f"{lines[-1]} {word}", font) <= room:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width(word, font) > room:
            count = _fitting(word, font, room)
            after_mark = max(word.rfind(mark, 1, count) for mark in "./:-_") + 1
            count = after_mark or min(count, (len(word) + 1) // 2)
            lines.append(word[:count])
            word = word[count:]
        lines.append(word)
    return tuple(lines)


def flow(names: Sequence[str], font: Font, room: int) -> list[str]:
    """Lines of names, with commas between, that never split a name."""
    lines: list[str] = []
    for name in cut_names(tuple(names), font, room):
        if lines and width(f"{lines[-1]}, {name}", font) <= room:
            lines[-1] += f", {name}"
        else:
            lines.append(name)
    return lines


def paginate(lines: Sequence[T], rows: int) -> list[Sequence[T]]:
    """As few pages as hold the lines, evenly filled, so that none is left with a stray word."""
    count = max(1, math.ceil(len(lines) / max(1, rows)))
    starts = [math.ceil(page * len(lines) / count) for page in range(count + 1)]
    return [lines[start:end] for start, end in pairwise(starts)]
