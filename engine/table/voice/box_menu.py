"""Whether the OLED shows a menu or the join code, and where the menu's cursor is."""

from engine.table.state import timers
from engine.table.state.commands import MenuLapses
from engine.table.state.parts import BoxMenu
from engine.table.state.table import Table
from engine.table.voice import warnings

# A menu closes by itself, so that a forgotten one doesn't hide the join code.
_LAPSE_SECONDS = 30


def move_to(table: Table, path: tuple[str, ...]) -> None:
    table.menu = BoxMenu(path)
    timers.start(table, MenuLapses(), _LAPSE_SECONDS)


def show_join_code(table: Table) -> None:
    table.menu = BoxMenu(join_code=True)


def close(table: Table) -> None:
    table.menu = BoxMenu()


def lapse(table: Table, _: MenuLapses) -> None:
    if table.menu.path:
        close(table)
        warnings.screen_lapsed(table)
