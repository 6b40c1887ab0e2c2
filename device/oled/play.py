"""A game in progress: the phase and its clock, the tally, the die and the winners."""

from PIL.Image import Image

from device.oled import icons
from device.oled.canvas import DARK, LIT, Canvas
from device.oled.text import (
    BOLD,
    HUGE,
    LARGE,
    MEDIUM,
    SMALL,
    cut,
    cut_names,
    flow,
    largest,
    paginate,
    width,
    wrap,
)
from device.oled.timing import FrameTimer
from device.oled.words import words
from engine.views.models.oled import Panel

ICONS = {"deal": icons.cards, "night": icons.moon, "day": icons.sun, "vote": icons.ballot, "over": icons.cup}
BESIDE_ICON = icons.WIDTH + 4
PAGE_SECONDS = 3.0
DIE_SECONDS = 4.0
TALLY_ROWS = 3
BAR_LEFT = 74


def play_screen(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    if panel.paused:
        _paused(canvas, panel, timer)
    elif panel.phase == "over":
        _winners(canvas, panel, timer)
    elif panel.tally and not die_is_fresh(panel, timer):
        _tally(canvas, panel, timer)
    else:
        canvas.stamp(icon(panel, timer), 0, 0)
        if panel.phase == "deal" and panel.names:
            _awaited(canvas, panel, timer)
        else:
            _phase(canvas, panel, timer)


def die_is_fresh(panel: Panel, timer: FrameTimer) -> bool:
    return panel.die is not None and timer.within(DIE_SECONDS, timer.timestamps.scene)


def headline(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    """The title and the clock in one line, for screens that need the rest."""
    clock = words(panel, "oled.game.paused") if panel.paused else timer.countdown(panel)
    taken = canvas.write(clock, BOLD, 0, 0, align="right")
    canvas.write(cut(panel.title, BOLD, canvas.width - taken - 4), BOLD, 0, 0)


def icon(panel: Panel, timer: FrameTimer) -> Image:
    step = timer.step(icons.LAST_STEP, icons.STEP_SECONDS)
    return ICONS[panel.phase](step) if panel.die is None else icons.die(step, panel.die)


def _phase(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    room = canvas.width - BESIDE_ICON
    if panel.clock:
        clock = timer.countdown(panel)
        font = largest(clock, room, HUGE, LARGE)
        canvas.write(panel.title, largest(panel.title, room, MEDIUM, BOLD), BESIDE_ICON, 1, align="centre")
        canvas.write(clock, font, BESIDE_ICON, 26 - font.cap // 2, align="centre")
        lines = wrap(panel.detail, BOLD, room) or (_living(panel),)
        line = timer.cycle(lines, PAGE_SECONDS / 2, timer.timestamps.scene)
        canvas.write(line, BOLD, BESIDE_ICON, 40, align="centre")
        return
    canvas.write(panel.title, largest(panel.title, room, LARGE, MEDIUM, BOLD), BESIDE_ICON, 3, align="centre")
    detail = panel.detail or _living(panel)
    font = largest(detail, room, MEDIUM, BOLD)
    page = timer.cycle(paginate(wrap(detail, font, room), 3), PAGE_SECONDS, timer.timestamps.panel)
    canvas.write_lines(page, font, BESIDE_ICON, 35 - len(page) * font.pitch // 2, align="centre")


def _living(panel: Panel) -> str:
    return words(panel, "oled.game.in_play", count=len(panel.names)) if panel.names else ""


def _awaited(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    room = canvas.width - BESIDE_ICON
    canvas.write(panel.title, largest(panel.title, room, MEDIUM, BOLD, SMALL), BESIDE_ICON, 1)
    canvas.write(words(panel, "oled.game.waiting_for", count=len(panel.names)), SMALL, BESIDE_ICON, 17)
    page = timer.cycle(paginate(flow(panel.names, BOLD, room), 2), PAGE_SECONDS, timer.timestamps.scene)
    canvas.write_lines(page, BOLD, BESIDE_ICON, 29)


def _paused(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    canvas.stamp(icons.pause(), 0, 0)
    paused = words(panel, "oled.game.paused")
    canvas.write(
        paused,
        largest(paused, canvas.width - BESIDE_ICON, LARGE, MEDIUM, BOLD),
        BESIDE_ICON,
        4,
        align="centre",
    )
    detail = words(panel, "oled.game.time_left", time=timer.countdown(panel)) if panel.clock else panel.detail
    lines = [panel.title, detail]
    canvas.write_lines(lines, BOLD, BESIDE_ICON, 25, align="centre")


def _tally(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    headline(canvas, panel, timer)
    names = cut_names((*(name for name, _ in panel.tally), *_unvoted(panel)), SMALL, BAR_LEFT - 2)
    full = max(panel.majority or 1, *(votes for _, votes in panel.tally))
    right = canvas.width - width(str(full), BOLD) - 4
    for row, (name, (_, votes)) in enumerate(zip(names, panel.tally[:TALLY_ROWS], strict=False)):
        y = 11 + row * SMALL.pitch
        canvas.write(name, largest(name, BAR_LEFT - 2, BOLD, SMALL), 0, y)
        canvas.pen.rectangle((BAR_LEFT, y + 1, right, y + 7), DARK, LIT)
        canvas.pen.rectangle((BAR_LEFT, y + 1, BAR_LEFT + (right - BAR_LEFT) * votes // full, y + 7), LIT)
        canvas.write(str(votes), BOLD, 0, y, align="right")
    if len(panel.tally) > TALLY_ROWS:
        canvas.write(words(panel, "oled.game.more", count=len(panel.tally) - TALLY_ROWS), SMALL, 0, 41)
    rule = words(panel, "oled.game.majority", count=panel.majority) if panel.majority else ""
    canvas.write(rule, SMALL, 0, 41, align="right")


def _unvoted(panel: Panel) -> list[str]:
    """Players without a vote. A shortened name in the tally must differ from theirs too."""
    return [name for name in panel.names if name not in dict(panel.tally)]


def _winners(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    room = canvas.width - BESIDE_ICON
    canvas.stamp(icons.cup(timer.step(3 * icons.LAST_STEP, icons.STEP_SECONDS) % 8), 0, 0)
    font = MEDIUM if len(wrap(panel.title, MEDIUM, room)) <= 2 else BOLD
    title = wrap(panel.title, font, room)[:3]
    lines = flow(panel.names, BOLD, room) or wrap(panel.detail, BOLD, room)
    title_height = len(title) * font.pitch + 1
    pages = paginate(lines, (canvas.height - title_height) // BOLD.pitch)
    top = (canvas.height - title_height - len(pages[0]) * BOLD.pitch + 1) // 2
    canvas.write_lines(title, font, BESIDE_ICON, top, align="centre")
    page = timer.cycle(pages, PAGE_SECONDS, timer.timestamps.scene)
    canvas.write_lines(page, BOLD, BESIDE_ICON, top + title_height, align="centre")
