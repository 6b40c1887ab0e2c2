"""Steering a menu with three buttons."""

from msgspec import Struct

from engine.table.controls.menu_items import Item, asking_first
from engine.table.controls.menus import menu
from engine.table.state.table import Table
from engine.table.voice import box_menu


class Place(Struct, frozen=True):
    opened: tuple[Item, ...]
    rows: tuple[Item, ...]
    index: int


def place(table: Table) -> Place | None:
    """Where the cursor is, if the menu is open. When its row has gone, it is on the first one."""
    if not table.menu.path:
        return None
    opened: tuple[Item, ...] = ()
    rows = tuple(map(asking_first, menu(table)))
    for step in table.menu.path[:-1]:
        submenu = next((row for row in rows if row.id == step), None)
        if submenu is None:
            break
        opened, rows = (*opened, submenu), submenu.items
    index = next((index for index, row in enumerate(rows) if row.id == table.menu.path[-1]), 0)
    return Place(opened, rows, index)


def open_menu(table: Table) -> None:
    _move(table, menu(table)[0])


def step_on(table: Table, here: Place) -> None:
    _move(table, *here.opened, here.rows[(here.index + 1) % len(here.rows)])


def go_up(table: Table, here: Place) -> None:
    _move(table, *here.opened)


def confirm(table: Table, here: Place) -> None:
    row = here.rows[here.index]
    if row.action and row.stays_open:
        _move(table, *here.opened, row)
        row.action()
    elif row.action:
        # Going ahead after a question leaves the cursor where it would be had none been asked.
        was_asked = here.opened and here.opened[-1].confirm and here.index
        _move(table, *(here.opened[:-1] if was_asked else here.opened))
        row.action()
    else:
        _move(table, *here.opened, row, next((item for item in row.items if item.selected), row.items[0]))


def _move(table: Table, *path: Item) -> None:
    box_menu.move_to(table, tuple(item.id for item in path))
