"""A one-bit picture to write and draw on."""

from collections.abc import Sequence
from typing import Literal

from PIL import Image, ImageDraw

from device.oled.glyphs import OVERHANG
from device.oled.lettering import HEADROOM, Font, lettering, width
from device.oled.text import cut

# The SH1106 driver masks each pixel with its bit, so a lit one has to be 255 and not just 1.
LIT, DARK = 255, 0

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, columns: int, rows: int) -> None:
        self.width, self.height = columns, rows
        self.image = Image.new("1", (columns, rows))
        self.pen = ImageDraw.Draw(self.image)

    def write(self, text: str, font: Font, x: int, y: int, *, align: Align = "left", ink: int = LIT) -> int:
        """Write with the line's top at y, aligned between x and the right edge. Return the width."""
        text = cut(text, font, self.width - x)
        spare = self.width - x - width(text, font)
        x += {"left": 0, "centre": spare // 2, "right": spare}[align]
        mask = lettering(text, font)
        # At an edge, the line moves in as far as an accent or the tail of a j needs.
        left, top, _, _ = mask.getbbox() or (0, 0, 0, 0)
        self.stamp(mask, max(x - OVERHANG, -left), max(y - HEADROOM, -top), ink)
        return width(text, font)

    def write_lines(self, lines: Sequence[str], font: Font, x: int, y: int, *, align: Align = "left") -> None:
        font = font.holding(*lines)
        for row, line in enumerate(lines):
            self.write(line, font, x, y + row * font.pitch, align=align)

    def stamp(self, picture: Image.Image, x: int, y: int, ink: int = LIT) -> None:
        self.image.paste(ink, (x, y), picture)

    def rule(self, y: int) -> None:
        self.pen.point([(x, y) for x in range(0, self.width, 2)], LIT)
