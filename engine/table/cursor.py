"""Steering a menu with three buttons."""

from msgspec import Struct

from engine.table.commands import MenuLapses
from engine.table.menus import Item, menu
from engine.table.table import Table

# So that a forgotten menu doesn't hide the join code.
_LAPSE_SECONDS = 30


class Place(Struct, frozen=True):
    parent: Item | None
    rows: tuple[Item, ...]
    index: int


def place(table: Table) -> Place | None:
    """Where the cursor is. None if the menu is closed, or the row it was on has gone."""
    if not table.live.menu:
        return None
    here, rows = None, menu(table, host=None)
    for step in table.live.menu:
        index = next((index for index, row in enumerate(rows) if row.id == step), None)
        if index is None:
            return None
        here, rows = Place(here.rows[here.index] if here else None, rows, index), rows[index].items
    return here


def open_menu(table: Table) -> None:
    _move(table, menu(table, host=None)[0].id)


def step_on(table: Table, here: Place) -> None:
    _move(table, *table.live.menu[:-1], here.rows[(here.index + 1) % len(here.rows)].id)


def go_up(table: Table) -> None:
    _move(table, *table.live.menu[:-1])


def confirm(table: Table, here: Place) -> None:
    row = here.rows[here.index]
    if row.action:
        go_up(table)
        row.action()
    else:
        _move(table, *table.live.menu, next((item for item in row.items if item.selected), row.items[0]).id)


def lapse(table: Table, _: MenuLapses) -> None:
    table.live.menu = ()


def _move(table: Table, *path: str) -> None:
    table.live.menu = path
    table.live.timers[MenuLapses()] = table.now + _LAPSE_SECONDS
