"""A game in progress: the phase and its clock, the tally, the die and the winners."""

from PIL.Image import Image

from device.oled import icons
from device.oled.canvas import DARK, LIT, Canvas
from device.oled.lettering import BOLD, DOUBLED, HUGE, LARGE, MEDIUM, SMALL, Font, has_chinese, width
from device.oled.text import cut, cut_names, flow, largest, largest_wrapped, paginate, wrap
from device.oled.timing import FrameTimer
from device.oled.words import words
from engine.rules.phases import PhaseName, Sky
from engine.rules.track import StopState
from engine.views.models.oled import Panel

ICONS = {
    PhaseName.DEAL: icons.cards,
    PhaseName.NIGHT: icons.moon,
    PhaseName.DAY: icons.sun,
    PhaseName.VOTE: icons.ballot,
    PhaseName.OVER: icons.cup,
}
BESIDE_ICON = icons.WIDTH + 4
PAGE_SECONDS = 3.0
DIE_SECONDS = 4.0
MOST_LEADERS = 3
BAR_LEFT = 74
STOP_WIDTH = 17
MARK_PITCH = 14


def play_screen(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    if panel.paused:
        _paused(canvas, panel, timer)
    elif panel.phase == PhaseName.OVER:
        _winners(canvas, panel, timer)
    elif panel.tally and not die_is_fresh(panel, timer):
        _tally(canvas, panel, timer)
    elif panel.track and panel.phase != PhaseName.DEAL and panel.die is None:
        _track(canvas, panel, timer)
    else:
        canvas.stamp(icon(panel, timer), 0, 0)
        if panel.phase == PhaseName.DEAL and panel.names:
            _awaited(canvas, panel, timer)
        else:
            _phase(canvas, panel, timer)


def die_is_fresh(panel: Panel, timer: FrameTimer) -> bool:
    return panel.die is not None and timer.within(DIE_SECONDS, timer.timestamps.scene)


def headline_font(panel: Panel) -> Font:
    return BOLD.holding(panel.title, words(panel, "oled.game.paused"))


def headline(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    """The title and the clock in one line, for screens that need the rest."""
    clock = words(panel, "oled.game.paused") if panel.paused else timer.countdown(panel)
    room = canvas.width - canvas.write(clock, headline_font(panel), 0, 0, align="right") - 4
    font = largest(panel.title, room, headline_font(panel), SMALL)
    canvas.write(cut(panel.title, font, room), font, 0, 0)


def icon(panel: Panel, timer: FrameTimer) -> Image:
    step = timer.step(icons.LAST_STEP, icons.STEP_SECONDS)
    if panel.die is not None:
        return icons.die(step, panel.die)
    is_after_dark = panel.phase == PhaseName.DAY and panel.sky == Sky.NIGHT
    return icons.moon(step) if is_after_dark else ICONS[panel.phase](step)


def _centred(canvas: Canvas, text: str, y: int, *fonts: Font) -> None:
    """One line beside the icon, in the first of the fonts that it fits in."""
    font = largest(text, canvas.width - BESIDE_ICON, *fonts, BOLD, SMALL)
    canvas.write(text, font, BESIDE_ICON, y, align="centre")


def _heading(canvas: Canvas, text: str) -> None:
    if has_chinese(text) and width(text, DOUBLED) <= canvas.width - BESIDE_ICON:
        _centred(canvas, text, 1, DOUBLED)
    else:
        _centred(canvas, text, 3, LARGE, MEDIUM)


def _phase(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    room, detail = canvas.width - BESIDE_ICON, panel.detail or _living(panel)
    if panel.clock:
        clock = timer.countdown(panel)
        _centred(canvas, panel.title, 1, MEDIUM)
        _centred(canvas, clock, 25 - largest(clock, room, HUGE, LARGE, MEDIUM).cap // 2, HUGE, LARGE, MEDIUM)
        font = largest(detail, room, BOLD, SMALL)
        line = timer.cycle(wrap(detail, font, room) or ("",), PAGE_SECONDS / 2, timer.timestamps.scene)
        canvas.write(line, font, BESIDE_ICON, canvas.height - font.pitch, align="centre")
        return
    _heading(canvas, panel.title)
    top = 24 if has_chinese(panel.title) else 20
    height = canvas.height - top
    font = MEDIUM if width(detail, MEDIUM) <= room else largest_wrapped(detail, room, height, BOLD, SMALL)
    pages = paginate(wrap(detail, font, room), height // font.pitch)
    page = timer.cycle(pages, PAGE_SECONDS, timer.timestamps.panel)
    canvas.write_lines(page, font, BESIDE_ICON, top + (height - len(page) * font.pitch) // 2, align="centre")


def _living(panel: Panel) -> str:
    return words(panel, "oled.game.in_play", count=len(panel.names)) if panel.names else ""


def _awaited(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    room, font = canvas.width - BESIDE_ICON, BOLD.holding(*panel.names)
    canvas.write(panel.title, largest(panel.title, room, MEDIUM, BOLD, SMALL), BESIDE_ICON, 1)
    top = canvas.height - 2 * font.pitch
    waiting = words(panel, "oled.game.waiting_for", count=len(panel.names))
    canvas.write(waiting, SMALL, BESIDE_ICON, min(17, top - SMALL.holding(waiting).pitch))
    page = timer.cycle(paginate(flow(panel.names, font, room), 2), PAGE_SECONDS, timer.timestamps.scene)
    canvas.write_lines(page, font, BESIDE_ICON, top)


def _paused(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    canvas.stamp(icons.pause(), 0, 0)
    _heading(canvas, words(panel, "oled.game.paused"))
    detail = words(panel, "oled.game.time_left", time=timer.countdown(panel)) if panel.clock else panel.detail
    room = canvas.width - BESIDE_ICON
    font = largest(detail, room, BOLD, SMALL).holding(panel.title)
    line = timer.cycle(wrap(detail, font, room) or ("",), PAGE_SECONDS, timer.timestamps.panel)
    _centred(canvas, panel.title, 25)
    canvas.write(line, font, BESIDE_ICON, 25 + font.pitch, align="centre")


def _tally(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    headline(canvas, panel, timer)
    names = cut_names((*(name for name, _ in panel.tally), *_unvoted(panel)), SMALL, BAR_LEFT - 2)
    top = headline_font(panel).pitch
    bottom, leaders = canvas.height - top, names[: min(len(panel.tally), MOST_LEADERS)]
    bold, small = BOLD.holding(*leaders), SMALL.holding(*leaders)
    rows = (bottom - top) // bold.pitch
    full = max(panel.majority or 1, *(votes for _, votes in panel.tally))
    right = canvas.width - width(str(full), bold) - 4
    for row, (name, (_, votes)) in enumerate(zip(names, panel.tally[:rows], strict=False)):
        y = top + row * bold.pitch
        canvas.write(name, largest(name, BAR_LEFT - 2, bold, small), 0, y)
        bar_top, bar_bottom = y + bold.cap - 7, y + bold.cap - 1
        canvas.pen.rectangle((BAR_LEFT, bar_top, right, bar_bottom), DARK, LIT)
        canvas.pen.rectangle(
            (BAR_LEFT, bar_top, BAR_LEFT + (right - BAR_LEFT) * votes // full, bar_bottom), LIT
        )
        canvas.write(str(votes), bold, 0, y, align="right")
    if len(panel.tally) > rows:
        canvas.write(words(panel, "oled.game.more", count=len(panel.tally) - rows), SMALL, 0, bottom)
    rule = words(panel, "oled.game.majority", count=panel.majority) if panel.majority else ""
    canvas.write(rule, SMALL, 0, bottom, align="right")


def _track(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    headline(canvas, panel, timer)
    below = [text for text in (panel.detail, panel.track_note) if text]
    font = SMALL.holding(*below)
    bottom = canvas.height - font.pitch
    top = (headline_font(panel).pitch + bottom - STOP_WIDTH) // 2 - 1
    pitch = min(STOP_WIDTH + 7, canvas.width // len(panel.track))
    first = (canvas.width - pitch * (len(panel.track) - 1) - STOP_WIDTH) // 2
    for place, (size, state) in enumerate(panel.track):
        _stop(canvas, first + place * pitch, top, size, state, is_current=place == panel.track_current)
    if panel.track_marks:
        _marks(canvas, panel.track_marks)
        return
    lines = [line for text in below for line in wrap(text, font, canvas.width)] or [""]
    canvas.write(timer.cycle(lines, PAGE_SECONDS, timer.timestamps.scene), font, 0, bottom, align="centre")


def _marks(canvas: Canvas, marks: tuple[StopState | None, ...]) -> None:
    """In the bottom line: a flame, a cross, or a dash for one that is still to come."""
    first, top = (canvas.width - MARK_PITCH * (len(marks) - 1)) // 2, canvas.height - 10
    for place, mark in enumerate(marks):
        x = first + place * MARK_PITCH
        if mark == StopState.LIT:
            canvas.pen.polygon(((x, top), (x - 3, top + 5), (x + 3, top + 5)), LIT)
            canvas.pen.ellipse((x - 3, top + 3, x + 3, top + 9), LIT)
        elif mark == StopState.DARK:
            canvas.pen.line((x - 3, top + 2, x + 3, top + 8), LIT)
            canvas.pen.line((x - 3, top + 8, x + 3, top + 2), LIT)
        else:
            canvas.pen.line((x - 2, top + 8, x + 2, top + 8), LIT)


def _stop(canvas: Canvas, x: int, y: int, size: int, state: StopState | None, *, is_current: bool) -> None:
    right, bottom = x + STOP_WIDTH - 1, y + STOP_WIDTH - 1
    canvas.pen.ellipse((x, y, right, bottom), LIT if state == StopState.LIT else DARK, LIT, 1 + is_current)
    if state == StopState.DARK:
        canvas.pen.line((x + 5, y + 5, right - 5, bottom - 5), LIT)
        canvas.pen.line((x + 5, bottom - 5, right - 5, y + 5), LIT)
    elif state is None:
        left = x + (STOP_WIDTH - width(str(size), BOLD) + 1) // 2
        canvas.write(str(size), BOLD, left, y + (STOP_WIDTH - BOLD.cap) // 2)


def _unvoted(panel: Panel) -> list[str]:
    """Players without a vote. A shortened name in the tally must differ from theirs too."""
    return [name for name in panel.names if name not in dict(panel.tally)]


def _winners(canvas: Canvas, panel: Panel, timer: FrameTimer) -> None:
    room = canvas.width - BESIDE_ICON
    canvas.stamp(icons.cup(timer.step(3 * icons.LAST_STEP, icons.STEP_SECONDS) % 8), 0, 0)
    font = largest_wrapped(panel.title, room, 30, MEDIUM, BOLD, SMALL)
    below = BOLD.holding(panel.detail, *panel.names)
    title = wrap(panel.title, font, room)[:3]
    lines = flow(panel.names, below, room) or wrap(panel.detail, below, room)
    title_height = len(title) * font.pitch + 1
    pages = paginate(lines, (canvas.height - title_height) // below.pitch)
    top = (canvas.height - title_height - len(pages[0]) * below.pitch + 1) // 2
    canvas.write_lines(title, font, BESIDE_ICON, top, align="centre")
    page = timer.cycle(pages, PAGE_SECONDS, timer.timestamps.scene)
    canvas.write_lines(page, below, BESIDE_ICON, top + title_height, align="centre")
