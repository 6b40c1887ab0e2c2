"""The foot of every screen, which says what Next will do."""

from PIL.Image import Image

from device.oled import icons
from device.oled.canvas import DARK, LIT, Canvas
from device.oled.text import BOLD, SMALL, Font, drawable, largest, width, wrap
from device.oled.words import words
from engine.views.models.oled import Panel

ARROW_WIDTH = 7


def footer(panel: Panel, columns: int) -> Image:
    """One line where it fits, and more in the narrow column beside a QR code."""
    key = (
        _hold_key(words(panel, "oled.footer.hold"))
        if panel.hold
        else _tap_key(words(panel, "oled.footer.tap"))
    )
    font, lines = _lines(panel.next, key.width, columns)
    if len(lines) > 2 and not panel.hold:
        key = _tap_key("")
        font, lines = _lines(panel.next, key.width, columns)
    canvas = Canvas(columns, 3 + font.pitch * len(lines))
    canvas.rule(0)
    canvas.stamp(key.image, 0, 2)
    used = key.width + canvas.write(lines[0], font, key.width, 3)
    canvas.write_lines(lines[1:], font, 0, 3 + font.pitch)
    if panel.faults and used + icons.warning().width < columns:
        canvas.stamp(icons.warning(), columns - icons.warning().width, 2)
    return canvas.image


def _lines(text: str, indent: int, columns: int) -> tuple[Font, list[str]]:
    font = largest(text, columns - indent, BOLD, SMALL)
    parts = drawable(text).split()
    count = max(n for n in range(len(parts) + 1) if width(" ".join(parts[:n]), font) <= columns - indent)
    return font, [" ".join(parts[:count]), *wrap(" ".join(parts[count:]), font, columns)]


def _tap_key(label: str) -> Canvas:
    left = width(label, SMALL) + 2 if label else 0
    key = Canvas(left + ARROW_WIDTH, 11)
    key.write(label, SMALL, 0, 1)
    key.pen.polygon(((left, 2), (left + 3, 5), (left, 8)), LIT)
    return key


def _hold_key(label: str) -> Canvas:
    right = width(label, BOLD) + 1
    key = Canvas(right + ARROW_WIDTH + 2, 11)
    key.pen.polygon(((0, 0), (right, 0), (right + 5, 5), (right, 10), (0, 10)), LIT)
    key.write(label, BOLD, 2, 1, ink=DARK)
    return key
