"""Ways to make words fit."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, zip_longest
from typing import TypeVar

import regex

from device.oled.lettering import WIDE, Font, drawable, width

T = TypeVar("T")

CUT = ".."
# A line breaks at a space, but not at one that French sets inside its marks, or Russian before a dash.
_SPACE = regex.compile(r"(?<!«) (?![!?:;»%—\u2013](?:[ .,]|$))")
# It breaks beside any Chinese character too, but not after an opening mark or a number,
# nor before a closing mark or a last character, which would stand alone.
_BESIDE_CHINESE = regex.compile(
    rf"(?V1)(?:(?<={WIDE.pattern})|(?={WIDE.pattern}))"
    r"(?<![\p{Ps}\p{Pi}\d+])(?![\p{P}--\p{Ps}--\p{Pi}]|\p{Han}\p{P}*$)"
)
# A word no longer than this may be a Chinese name in another language's sentence, so it is kept whole.
_LONGEST_CHINESE_NAME = 4


def largest(text: str, room: int, *fonts: Font) -> Font:
    """The first of the fonts in which the text fits, or else the last."""
    return next((font for font in fonts if width(text, font) <= room), fonts[-1]).holding(text)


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
def wrap(text: str, font: Font, room: int, hyphen: str = "") -> tuple[str, ...]:
    """Break between words, and in a word too long for a line (an address, a path) after its punctuation.

    `hyphen` marks a break inside a word. It is for prose, and never for what has to be typed.
    """
    lines: list[str] = []
    for space, word in _words(text):
        if lines and width(lines[-1] + space + word, font) <= room:
            lines[-1] += space + word
            continue
        while len(word) > 1 and width(word, font) > room:
            count = _fitting(word, font, room - width(hyphen, font))
            after_mark = max(word.rfind(mark, 1, count) for mark in "./:-_") + 1
            count = after_mark or min(count, (len(word) + 1) // 2)
            lines.append(word[:count].rstrip() + (hyphen if word[count - 1 : count + 1].isalpha() else ""))
            word = word[count:].lstrip()
        lines.append(word)
    return tuple(lines)


def _words(text: str) -> Iterator[tuple[str, str]]:
    """The pieces between which a line may break, each after the space, if any, that stands before it."""
    for word in _SPACE.split(" ".join(filter(None, drawable(text).split(" ")))):
        is_short = sum(map(str.isalnum, word)) <= _LONGEST_CHINESE_NAME
        for place, piece in enumerate(filter(None, [word] if is_short else _BESIDE_CHINESE.split(word))):
            yield "" if place else " ", piece


def largest_wrapped(text: str, room: int, height: int, *fonts: Font) -> Font:
    """The first of the fonts in which the text fits so many pixels' width and height with no word broken."""
    for font in (each.holding(text) for each in fonts):
        is_whole = all(width(word, font) <= room for _, word in _words(text))
        if is_whole and len(wrap(text, font, room)) * font.pitch <= height:
            break
    return font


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
