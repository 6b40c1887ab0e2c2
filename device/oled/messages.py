"""The screens that show no panel: at the start, at shutdown, and when drawing fails."""

from device.oled import icons
from device.oled.canvas import Canvas
from device.oled.draw import SIZE, Frame
from device.oled.play import BESIDE_ICON
from device.oled.text import BOLD, MEDIUM, SMALL, largest, wrap
from device.oled.words import words
from engine.views.models.oled import Panel


def start_frame() -> Frame:
    return _message(words(None, "oled.start.heading"), words(None, "oled.start.text"))


def farewell_frame(panel: Panel | None) -> Frame:
    return _message(words(panel, "oled.farewell.heading"), words(panel, "oled.farewell.text"))


def failure_frame(panel: Panel) -> Frame:
    return _message(words(panel, "oled.failed.heading"), words(panel, "oled.failed.text", action=panel.next))


def _message(heading: str, sentence: str) -> Frame:
    canvas = Canvas(*SIZE)
    room = canvas.width - BESIDE_ICON
    lines = wrap(sentence, SMALL, room)
    top = 24 - len(lines) * SMALL.pitch // 2
    canvas.stamp(icons.moon(icons.LAST_STEP), 0, 8)
    canvas.write(heading, largest(heading, room, MEDIUM, BOLD), BESIDE_ICON, top, align="centre")
    canvas.write_lines(lines, SMALL, BESIDE_ICON, top + 18, align="centre")
    return Frame(canvas.image)
