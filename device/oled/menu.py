"""A menu: its title, and the rows around the cursor."""

from device.oled.canvas import DARK, LIT, Canvas
from device.oled.text import BOLD, SMALL, cut, cut_names, largest, width, wrap
from engine.views.models.oled import MenuPanel

ROW = 12
GAP = 5


def menu_screen(canvas: Canvas, menu: MenuPanel) -> None:
    place = f"{menu.cursor + 1}/{len(menu.rows)}" if menu.rows else ""
    taken = canvas.write(place, SMALL, 0, 1, align="right")
    title = wrap(menu.title, BOLD, canvas.width - taken - GAP)[:2]
    canvas.write_lines(title, BOLD, 0, 1)
    if not menu.rows:
        return
    top = 3 + len(title) * BOLD.pitch
    room = canvas.width - 4
    slots = (canvas.height - top) // ROW
    chosen = _in_full(*menu.rows[menu.cursor], room)[:slots]
    labels = cut_names(tuple(label for label, _ in menu.rows), SMALL, room)
    others = [(label, value) for label, (_, value) in zip(labels, menu.rows, strict=True)]
    lines = others[: menu.cursor] + chosen + others[menu.cursor + 1 :]
    first = max(0, min(menu.cursor - (slots - len(chosen)) // 2, len(lines) - slots))
    for slot, (label, value) in enumerate(lines[first : first + slots]):
        is_chosen = 0 <= first + slot - menu.cursor < len(chosen)
        canvas.stamp(_row(label, value, canvas.width, is_chosen).image, 0, top + slot * ROW)


def _in_full(label: str, value: str, room: int) -> list[tuple[str, str]]:
    """The chosen row is never cut: it takes as many lines as it needs."""
    lines = [(line, "") for line in wrap(label, SMALL, room)] or [("", "")]
    if not value or width(lines[-1][0], SMALL) + GAP + width(value, SMALL) <= room:
        return [*lines[:-1], (lines[-1][0], value)]
    return lines + [("", line) for line in wrap(value, SMALL, room)]


def _row(label: str, value: str, columns: int, is_chosen: bool) -> Canvas:
    row = Canvas(columns, ROW)
    room = columns - 4
    ink, font = LIT, SMALL
    if is_chosen:
        row.pen.rectangle((0, 0, columns, ROW), LIT)
        ink, font = DARK, largest(f"{label}  {value}", room, BOLD, SMALL)
    else:
        value = cut(value, font, max(room // 3, room - GAP - width(label, font)))
        label = cut(label, font, room - GAP - width(value, font)) if value else label
    row.write(label, font, 2, 2, ink=ink)
    row.write(value, font, columns - 2 - width(value, font), 2, ink=ink)
    return row
