"""From a panel, a caption and the time to a frame. Nothing else can change a pixel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from device.oled import icons
from device.oled.canvas import Canvas
from device.oled.footer import footer
from device.oled.join import SQUARE, join_screen
from device.oled.menu import menu_screen
from device.oled.play import BESIDE_ICON, die_is_fresh, headline, play_screen
from device.oled.text import BOLD, MEDIUM, SMALL, largest, paginate, wrap
from device.oled.timing import FrameTimer, Timestamps
from engine.views.models.oled import Panel

SIZE = (128, 64)
# A pixel less each way leaves room to shift.
WIDTH, HEIGHT = 127, 63
SHIFTS = ((0, 0), (1, 0), (1, 1), (0, 1))
IDLE_SECONDS = 120.0
# People keep an eye on a clock this short, so it stays bright.
WATCHED_SECONDS = 600.0

PAGE_SECONDS = 5.0
# The game shows for this long between two showings of a caption, and of a fault.
CAPTION_REST_SECONDS = 10.0
FAULT_REST_SECONDS = 40.0
# No fault covers a change as fresh as this, or a clock as low.
FRESH_SECONDS = 3.0
URGENT_SECONDS = 15.0

GREETING = ("Duskbox", "Waking up...")
# A Pi that has shut down still powers the OLED, so the light to watch is the Pi's own.
FAREWELL = ("Good night", "Wait 30 seconds, and then it is safe to unplug.")


class Frame(NamedTuple):
    image: Image.Image
    dim: bool = False
    # On the monotonic clock: the frame holds good until then.
    until: float = math.inf


def draw(panel: Panel, caption: str, timestamps: Timestamps) -> Frame:
    timer = FrameTimer(timestamps)
    idle = timer.periods(IDLE_SECONDS, timestamps.touched)
    x, y = SHIFTS[idle % len(SHIFTS)]
    image = Image.new("1", SIZE)
    if not panel.notice and (panel.join_code or (panel.phase == "lobby" and not panel.menu)):
        # The code has no room to shift without losing quiet zone, so it changes sides instead.
        square, column = join_screen(panel, caption, timer)
        image.paste(square, (SQUARE if x else 0, 0))
        image.paste(column, (0 if x else SIZE[0] - column.width, y))
    else:
        foot = footer(panel, WIDTH)
        body = Canvas(WIDTH, HEIGHT - foot.height)
        _body(body, panel, caption, timer)
        image.paste(body.image, (x, y))
        image.paste(foot, (x, y + body.height))
    dim = idle > 0 and not timer.nearly_up(panel.clock, WATCHED_SECONDS)
    return Frame(image, dim, timer.until)


def message_frame(words: tuple[str, str]) -> Frame:
    """A heading and a sentence, for when there is no panel."""
    heading, sentence = words
    canvas = Canvas(*SIZE)
    room = canvas.width - BESIDE_ICON
    lines = wrap(sentence, SMALL, room)
    top = 24 - len(lines) * SMALL.pitch // 2
    canvas.stamp(icons.moon(icons.LAST_STEP), 0, 8)
    canvas.write(heading, largest(heading, room, MEDIUM, BOLD), BESIDE_ICON, top, align="centre")
    canvas.write_lines(lines, SMALL, BESIDE_ICON, top + 18, align="centre")
    return Frame(canvas.image)


def _body(canvas: Canvas, panel: Panel, caption: str, timer: FrameTimer) -> None:
    if panel.notice:
        _notice(canvas, panel.notice, timer)
    elif panel.menu:
        menu_screen(canvas, panel.menu)
    elif not die_is_fresh(panel, timer) and (page := _caption_page(caption, timer)):
        headline(canvas, panel, timer)
        canvas.write_lines(page, SMALL, 0, 10)
    elif page := _fault_page(panel, timer):
        canvas.stamp(icons.warning(), 0, 0)
        canvas.write_lines(page, SMALL, icons.warning().width + 2, 0)
    else:
        play_screen(canvas, panel, timer)


def _notice(canvas: Canvas, text: str, timer: FrameTimer) -> None:
    for font in (MEDIUM, BOLD, SMALL):
        pages = paginate(wrap(text, font, canvas.width), canvas.height // font.pitch)
        if len(pages) == 1:
            break
    page = timer.cycle(pages, PAGE_SECONDS, timer.timestamps.panel)
    canvas.write_lines(page, font, 0, (canvas.height - len(page) * font.pitch + 1) // 2, align="centre")


def _caption_page(caption: str, timer: FrameTimer) -> Sequence[str]:
    if not caption:
        return ()
    return _page_or_rest(
        paginate(wrap(caption, SMALL, WIDTH), 4), CAPTION_REST_SECONDS, timer.timestamps.caption, timer
    )


def _fault_page(panel: Panel, timer: FrameTimer) -> Sequence[str]:
    timestamps = timer.timestamps
    if not panel.faults or die_is_fresh(panel, timer) or timer.nearly_up(panel.clock, URGENT_SECONDS):
        return ()
    if timestamps.panel > timestamps.faults and timer.within(FRESH_SECONDS, timestamps.panel):
        return ()
    room = WIDTH - icons.warning().width - 2
    pages = [page for fault in panel.faults for page in paginate(wrap(fault, SMALL, room), 5)]
    return _page_or_rest(pages, FAULT_REST_SECONDS, timestamps.faults, timer)


def _page_or_rest(pages: list[Sequence[str]], rest: float, since: float, timer: FrameTimer) -> Sequence[str]:
    """Each page in turn, then none for `rest` seconds, and round again."""
    return timer.cycle(pages + [()] * round(rest / PAGE_SECONDS), PAGE_SECONDS, since)
