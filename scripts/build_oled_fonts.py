"""Builds device/oled/fonts/*.glyphs from pixel fonts. Run it only to add letters or to change a font.

apt-get download xfonts-100dpi xfonts-cronyx-75dpi xfonts-cronyx-100dpi
for each in *.deb; do dpkg -x "$each" sources; done
npm pack @fontsource/fusion-pixel-12px-proportional-sc@5.3.0 && tar -xf fontsource-*.tgz -C sources
python -m scripts.build_oled_fonts sources
"""

import gzip
import io
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from device.oled.glyphs import FOLDER, HEADER, OVERHANG
from device.oled.lettering import CHINESE, CHINESE_HEIGHT


def span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


# Every size has all of these.
LATIN = span(0x20, 0x7E) + span(0xA0, 0xAC) + span(0xAE, 0x17E) + span(0x218, 0x21B) + span(0x2013, 0x2014)
LATIN += span(0x2018, 0x201A) + span(0x201C, 0x201E) + span(0x2039, 0x203A) + "…€"
CYRILLIC = span(0x401, 0x40C) + span(0x40E, 0x44F) + span(0x451, 0x45C) + span(0x45E, 0x45F) + "Ґґ№"
# Spaces and a hyphen at which no line breaks.
DRAWN_AS = {"\u00a0": " ", "\u202f": " ", "\u2011": "-"}
# The smallest curly quotes run into their neighbours.
DRAWN_AS |= {"“": '"', "”": '"'}
CHINESE_MARKS = "、。《》「」『』【】・\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f"
# The font has most of these. The rest are left out.
KANA_AND_HAN = "々ー" + span(0x3041, 0x3096) + span(0x30A1, 0x30FA) + span(0x4E00, 0x9FFF)


class Size(NamedTuple):
    file: str
    # Each source's path under usr/share/fonts/X11, and its size in pixels.
    latin: tuple[str, int]
    cyrillic: tuple[str, int]
    # The rows that a letter may take above and below the baseline.
    ascent: int
    descent: int


SIZES = (
    Size("regular-8", ("100dpi/helvR08", 11), ("100dpi/crox1h_c", 11), 9, 2),
    Size("bold-8", ("100dpi/helvB08", 11), ("75dpi/crox3hb_c", 12), 9, 2),
    Size("bold-11", ("100dpi/helvB10", 14), ("100dpi/crox2hb_c", 14), 14, 3),
    Size("bold-14", ("100dpi/helvB14", 20), ("100dpi/crox4hb_c", 20), 18, 4),
    Size("bold-18", ("100dpi/helvB18", 25), ("100dpi/crox5hb_c", 25), 23, 6),
)
CHINESE_SOURCE = "package/files/fusion-pixel-12px-proportional-sc-latin-400-normal.woff"
# A letter is first drawn on a square of this side, with its baseline at this row.
SIDE, BASELINE = 48, 32

# How far the pen moves on, and the square's rows, each as the bits of a number.
Drawing = tuple[int, list[int]]


def drawing(font: ImageFont.FreeTypeFont, letter: str) -> Drawing:
    square = Image.new("1", (SIDE, SIDE))
    ImageDraw.Draw(square).text((OVERHANG, BASELINE), letter, 1, font, anchor="ls")
    bits, step = square.tobytes(), SIDE // 8
    rows = [int.from_bytes(bits[start : start + step]) for start in range(0, len(bits), step)]
    return int(font.getlength(letter, "1")), rows


def squeezed(rows: list[int], most: int) -> list[int]:
    """The rows, from the baseline outward, in so many. A tall accent takes its room from the stems."""
    rows = list(rows)
    while any(rows[most:]):
        inked = max(place for place, row in enumerate(rows) if row)
        runs = [list(run) for _, run in groupby(range(inked), rows.__getitem__)]
        # Failing a stem, the gap under the accent goes, and failing that the two most alike are joined.
        alike = min(range(1, inked), key=lambda place: (rows[place] ^ rows[place - 1]).bit_count())
        run = max(runs, key=lambda run: (len(run), not rows[run[0]], run[0]))
        if len(run) > 1 or not rows[run[0]]:
            del rows[run[0]]
        else:
            rows[alike - 1 : alike + 1] = [rows[alike - 1] | rows[alike]]
    return (rows + [0] * most)[:most]


def as_high_as_latin(rows: list[int], letter: str) -> list[int]:
    """The smallest Cyrillic is a row too high, and would touch the line above."""
    upward = rows[:BASELINE][::-1]
    height = max(place + 1 for place, row in enumerate(upward) if row)
    if height != (9 if letter.isupper() else 7):
        return rows
    return [0] * (BASELINE + 1 - height) + squeezed(upward, height - 1)[::-1] + rows[BASELINE:]


def alphabet(sources: Path, size: Size) -> Iterator[tuple[str, Drawing]]:
    for (name, pixels), letters in ((size.latin, LATIN + "".join(DRAWN_AS)), (size.cyrillic, CYRILLIC)):
        packed = (sources / "usr/share/fonts/X11" / f"{name}.pcf.gz").read_bytes()
        font = ImageFont.truetype(
            io.BytesIO(gzip.decompress(packed)), pixels, layout_engine=ImageFont.Layout.BASIC
        )
        for letter in letters:
            advance, rows = drawing(font, DRAWN_AS.get(letter, letter))
            if letter in CYRILLIC and size.ascent < CHINESE_HEIGHT:
                rows = as_high_as_latin(rows, letter)
            above, below = (
                squeezed(rows[:BASELINE][::-1], size.ascent),
                squeezed(rows[BASELINE:], size.descent),
            )
            yield letter, (advance, above[::-1] + below)


def chinese(sources: Path) -> Iterator[tuple[str, Drawing]]:
    font = ImageFont.truetype(sources / CHINESE_SOURCE, 12, layout_engine=ImageFont.Layout.BASIC)
    unknown = drawing(font, "\U0010ffff")
    for letter in CHINESE_MARKS + KANA_AND_HAN:
        if (found := drawing(font, letter)) != unknown:
            advance, rows = found[0], found[1][BASELINE + 1 - CHINESE_HEIGHT : BASELINE + 1]
            yield letter, narrowed(rows) if letter in CHINESE_MARKS else (advance, rows)


def narrowed(rows: list[int]) -> Drawing:
    """A mark is as wide as a character in print, but the screen has no room for that."""
    shift = SIDE - OVERHANG - 1 - max(rows).bit_length()
    rows = [row << shift if shift > 0 else row >> -shift for row in rows]
    return columns_used(rows) - OVERHANG + 3, rows


def columns_used(rows: list[int]) -> int:
    return max((SIDE + 1 - (row & -row).bit_length() for row in rows if row), default=0)


def save(file: str, drawings: dict[str, Drawing], ascent: int) -> None:
    step = (max(columns_used(rows) for _, rows in drawings.values()) + 7) // 8
    height = len(next(iter(drawings.values()))[1])
    records = (
        bytes([advance]) + b"".join(row.to_bytes(SIDE // 8)[:step] for row in rows)
        for advance, rows in drawings.values()
    )
    header = HEADER.pack(len(drawings), 8 * step, height, ascent)
    (FOLDER / f"{file}.glyphs").write_bytes(
        header + "".join(drawings).encode("utf-16-le") + b"".join(records)
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for each in SIZES:
        save(each.file, dict(alphabet(folder, each)), each.ascent)
    save(CHINESE, dict(chinese(folder)), CHINESE_HEIGHT)
