"""The foot of every screen, which says what Next will do."""

from PIL.Image import Image

from device.oled import icons
from device.oled.canvas import DARK, LIT, Canvas
from device.oled.text import BOLD, SMALL, largest, width, wrap
from engine.public import Panel

ARROW_WIDTH = 7


def footer(panel: Panel, columns: int) -> Image:
    """One line where it fits, and more in the narrow column beside a QR code."""
    key = "Hold" if panel.hold else "Next"
    key_width = width(key, BOLD) + 3 + ARROW_WIDTH
    room = columns - key_width
    font = largest(panel.next, room, BOLD, SMALL)
    words = panel.next.split()
    count = max(n for n in range(len(words) + 1) if width(" ".join(words[:n]), font) <= room)
    below = wrap(" ".join(words[count:]), font, columns)

    canvas = Canvas(columns, 13 + font.pitch * len(below))
    canvas.rule(0)
    tip = key_width - 3
    if panel.hold:
        canvas.pen.polygon(((0, 2), (tip - 4, 2), (tip + 1, 7), (tip - 4, 12), (0, 12)), LIT)
        canvas.write(key, BOLD, 2, 3, ink=DARK)
    else:
        canvas.write(key, SMALL, 0, 3)
        canvas.pen.polygon(((tip - 4, 4), (tip - 1, 7), (tip - 4, 10)), LIT)
    used = key_width + canvas.write(" ".join(words[:count]), font, key_width, 3)
    canvas.write_lines(below, font, 0, 3 + font.pitch)
    if panel.faults and used + icons.warning().width < columns:
        canvas.stamp(icons.warning(), columns - icons.warning().width, 2)
    return canvas.image
