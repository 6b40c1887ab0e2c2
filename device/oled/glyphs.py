"""Reads letters one at a time from the files in fonts/, so that thousands of them cost no memory.

`scripts/build_oled_fonts.py` writes the files. Each has a header, then its letters in UTF-16, and then a
record for each letter: a byte that says how far the pen moves on, and a one-bit picture.
"""

import struct
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

FOLDER = Path(__file__).with_name("fonts")
# The number of letters, the columns and rows of a picture, and how many of the rows are above the baseline.
HEADER = struct.Struct("<HBBB")
# A picture starts this far to the left of the pen, for letters that reach back.
OVERHANG = 2


class Glyph(NamedTuple):
    advance: int
    size: tuple[int, int]
    ascent: int
    bits: bytes

    def picture(self) -> Image.Image:
        return Image.frombytes("1", self.size, self.bits)


@cache
def letters(file: str) -> str:
    with (FOLDER / f"{file}.glyphs").open("rb") as opened:
        count, *_ = HEADER.unpack(opened.read(HEADER.size))
        return opened.read(2 * count).decode("utf-16-le")


@lru_cache(maxsize=512)
def glyph(file: str, letter: str) -> Glyph:
    with (FOLDER / f"{file}.glyphs").open("rb", buffering=0) as opened:
        count, columns, rows, ascent = HEADER.unpack(opened.read(HEADER.size))
        length = 1 + columns // 8 * rows
        opened.seek(HEADER.size + 2 * count + length * letters(file).index(letter))
        record = opened.read(length)
    return Glyph(record[0], (columns, rows), ascent, record[1:])
