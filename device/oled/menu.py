"""A menu: its title, and the rows around the cursor."""

from itertools import chain

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.lettering import BOLD, SMALL, Font, has_chinese, width
from device.oled.text import cut, cut_names, largest, wrap
from engine.views.models.oled import MenuPanel

ROW = 12
GAP = 5
MARGIN = 2


def menu_screen(canvas: Canvas, menu: MenuPanel) -> None:
    texts = (menu.title, *chain(*menu.rows))
    top = _title(canvas, menu, texts)
    if not menu.rows:
        return
    room = canvas.width - 2 * MARGIN
    slots = (canvas.height - top) // ROW
    chosen = _in_full(*menu.rows[menu.cursor], room)[:slots]
    labels = cut_names(tuple(label for label, _ in menu.rows), SMALL, room)
    others = [_shortened(label, value, room) for label, (_, value) in zip(labels, menu.rows, strict=True)]
    lines = others[: menu.cursor] + chosen + others[menu.cursor + 1 :]
    first = max(0, min(menu.cursor - (slots - len(chosen)) // 2, len(lines) - slots))
    # Chinese fills its rows, so the bar needs a pixel more, and its neighbours move away from it.
    spread, inset = (1, 0) if has_chinese(*texts) else (0, 2)
    bar = top + (menu.cursor - first) * ROW
    canvas.pen.rectangle((0, bar, canvas.width, bar + len(chosen) * ROW - 1 + spread), LIT)
    font = BOLD if all(width("  ".join(line), BOLD) <= room for line in chosen) else SMALL
    for slot, (label, value) in enumerate(lines[first : first + slots]):
        y, after_cursor = top + slot * ROW + inset, first + slot - menu.cursor
        if 0 <= after_cursor < len(chosen):
            _row(canvas, label, value, font.holding(*texts), y + spread, DARK)
        else:
            _row(canvas, label, value, SMALL.holding(*texts), y + 2 * spread * (after_cursor > 0), LIT)


def _title(canvas: Canvas, menu: MenuPanel, texts: tuple[str, ...]) -> int:
    """Returns where the rows start."""
    y, below = (0, 0) if has_chinese(*texts) else (1, 2)
    place = f"{menu.cursor + 1}/{len(menu.rows)}" if menu.rows else ""
    room = canvas.width - canvas.write(place, SMALL.holding(*texts), 0, y, align="right") - GAP
    font = largest(menu.title, room, BOLD, SMALL).holding(*texts)
    title = wrap(menu.title, font, room)[:2]
    canvas.write_lines(title, font, 0, y)
    return y + len(title) * font.pitch + below


def _in_full(label: str, value: str, room: int) -> list[tuple[str, str]]:
    """The chosen row is never cut: it takes as many lines as it needs."""
    lines = [(line, "") for line in wrap(label, SMALL, room)] or [("", "")]
    if not value or width(lines[-1][0], SMALL) + GAP + width(value, SMALL) <= room:
        return [*lines[:-1], (lines[-1][0], value)]
    return lines + [("", line) for line in wrap(value, SMALL, room)]


def _shortened(label: str, value: str, room: int) -> tuple[str, str]:
    value = cut(value, SMALL, max(room // 3, room - GAP - width(label, SMALL)))
    return cut(label, SMALL, room - GAP - width(value, SMALL)) if value else label, value


def _row(canvas: Canvas, label: str, value: str, font: Font, y: int, ink: int) -> None:
    canvas.write(label, font, MARGIN, y, ink=ink)
    canvas.write(value, font, canvas.width - MARGIN - width(value, font), y, ink=ink)
