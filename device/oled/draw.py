"""Draws a frame from a panel, a caption and the time, and from nothing else."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from device.oled import icons
from device.oled.canvas import Canvas
from device.oled.caption import caption_page
from device.oled.footer import footer
from device.oled.join import SQUARE, join_screen
from device.oled.lettering import BOLD, MEDIUM, SMALL
from device.oled.menu import menu_screen
from device.oled.play import BESIDE_ICON, die_is_fresh, headline, headline_font, icon, play_screen
from device.oled.text import largest_wrapped, paginate, wrap
from device.oled.timing import FrameTimer, Timestamps
from engine.views.models.oled import Panel

SIZE = (128, 64)
# One pixel is spare each way, so that an idle picture can shift and not burn into the display.
WIDTH, HEIGHT = 127, 63
SHIFTS = ((0, 0), (1, 0), (1, 1), (0, 1))
IDLE_SECONDS = 120.0
# People keep an eye on a clock this short, so it stays bright.
WATCHED_SECONDS = 600.0

PAGE_SECONDS = 5.0
# The game shows for this long between two showings of a fault.
FAULT_REST_SECONDS = 40.0
# A fault is not shown just after a change, or in a clock's last seconds.
FRESH_SECONDS = 3.0
URGENT_SECONDS = 15.0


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


def _body(canvas: Canvas, panel: Panel, caption: str, timer: FrameTimer) -> None:
    # A caption goes before a notice, since it is shown only once. An open menu stays, since Next acts on it.
    in_menu = panel.menu is not None and not panel.notice
    if not in_menu and _caption(canvas, panel, caption, timer):
        return
    if panel.notice:
        _notice(canvas, panel.notice, timer)
    elif panel.menu:
        menu_screen(canvas, panel.menu)
    elif page := _fault_page(panel, canvas.height, timer):
        canvas.stamp(icons.warning(), 0, 0)
        canvas.write_lines(page, SMALL, icons.warning().width + 2, 0)
    else:
        play_screen(canvas, panel, timer)


def _notice(canvas: Canvas, text: str, timer: FrameTimer) -> None:
    font = largest_wrapped(text, canvas.width, canvas.height, MEDIUM, BOLD, SMALL)
    pages = paginate(wrap(text, font, canvas.width), canvas.height // font.pitch)
    page = timer.cycle(pages, PAGE_SECONDS, timer.timestamps.panel)
    canvas.write_lines(page, font, 0, (canvas.height - len(page) * font.pitch + 1) // 2, align="centre")


def _caption(canvas: Canvas, panel: Panel, caption: str, timer: FrameTimer) -> bool:
    """Draws the caption under the headline, or beside the die. Returns whether there is one to draw."""
    left, top = (0, headline_font(panel).pitch) if panel.die is None else (BESIDE_ICON, 0)
    page = caption_page(caption, canvas.width - left, canvas.height - top, timer)
    if not page:
        return False
    if panel.die is None:
        headline(canvas, panel, timer)
    else:
        canvas.stamp(icon(panel, timer), 0, 0)
    canvas.write_lines(page, SMALL, left, top)
    return True


def _fault_page(panel: Panel, height: int, timer: FrameTimer) -> Sequence[str]:
    timestamps = timer.timestamps
    if not panel.faults or die_is_fresh(panel, timer) or timer.nearly_up(panel.clock, URGENT_SECONDS):
        return ()
    if timestamps.panel > timestamps.faults and timer.within(FRESH_SECONDS, timestamps.panel):
        return ()
    room = WIDTH - icons.warning().width - 2
    rows = height // SMALL.holding(*panel.faults).pitch
    pages = [page for fault in panel.faults for page in paginate(wrap(fault, SMALL, room), rows)]
    no_pages: list[Sequence[str]] = [()] * round(FAULT_REST_SECONDS / PAGE_SECONDS)
    return timer.cycle(pages + no_pages, PAGE_SECONDS, timestamps.faults)
