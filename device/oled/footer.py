"""The foot of every screen, which says what Next will do."""

from PIL.Image import Image

from device.oled import icons
from device.oled.canvas import DARK, LIT, Canvas
from device.oled.lettering import BOLD, SMALL, Font, drawable, has_chinese, width
from device.oled.text import largest, wrap
from device.oled.words import words
from engine.views.models.oled import Panel

ARROW_WIDTH = 7


def footer(panel: Panel, columns: int, most_lines: int = 1) -> Image:
    """The button's name gives way to an action that needs more lines than these. "Hold" never does."""
    label = words(panel, "oled.footer.hold" if panel.hold else "oled.footer.tap")
    key = _hold_key(label, panel.next) if panel.hold else _tap_key(label, panel.next)
    font, lines = _lines(panel.next, key.width, columns)
    if not panel.hold and (len(lines) > most_lines or not lines[0]):
        key = _tap_key("", panel.next)
        font, lines = _lines(panel.next, key.width, columns)
    font = font.holding(label)
    # A line of Chinese ends in a blank row, which only the "Hold" key fills.
    top, spare = (2, not panel.hold) if has_chinese(label, panel.next) else (3, 0)
    canvas = Canvas(columns, top + font.pitch * len(lines) - spare)
    canvas.rule(0)
    canvas.stamp(key.image, 0, top - 1)
    used = key.width + canvas.write(lines[0], font, key.width, top)
    canvas.write_lines(lines[1:], font, 0, top + font.pitch)
    if panel.faults and used + icons.warning().width < columns:
        canvas.stamp(icons.warning(), columns - icons.warning().width, 2)
    return canvas.image


def _lines(text: str, indent: int, columns: int) -> tuple[Font, list[str]]:
    font = largest(text, columns - indent, BOLD, SMALL)
    parts = drawable(text).split()
    count = max(n for n in range(len(parts) + 1) if width(" ".join(parts[:n]), font) <= columns - indent)
    return font, [" ".join(parts[:count]), *wrap(" ".join(parts[count:]), font, columns)]


def _tap_key(label: str, action: str) -> Canvas:
    font = SMALL.holding(label, action)
    left = width(label, font) + 2 if label else 0
    key = Canvas(left + ARROW_WIDTH, font.pitch + 1)
    key.write(label, font, 0, 1)
    middle = key.height // 2
    key.pen.polygon(((left, middle - 3), (left + 3, middle), (left, middle + 3)), LIT)
    return key


def _hold_key(label: str, action: str) -> Canvas:
    font = BOLD.holding(label, action)
    right, bottom = width(label, font) + 1, font.pitch
    key = Canvas(right + ARROW_WIDTH + 2, bottom + 1)
    key.pen.polygon(((0, 0), (right, 0), (right + 5, bottom // 2), (right, bottom), (0, bottom)), LIT)
    key.write(label, font, 2, 1, ink=DARK)
    return key
