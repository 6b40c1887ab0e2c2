"""The menu on the host's phone."""

from engine.table.controls.menu_items import Item
from engine.table.controls.menus import menu
from engine.table.state.commands import ReadMenu
from engine.table.state.table import Table
from engine.views.models.answers import ConfirmationView, ItemView, MenuView
from engine.views.reader import Reader, phone_reader


def read_menu(table: Table, command: ReadMenu) -> MenuView:
    table.require_host(command.key)
    reader = phone_reader(table, command.key)
    return MenuView([_item(item, reader) for item in menu(table, command.key)])


def _item(item: Item, reader: Reader) -> ItemView:
    confirm = item.confirm
    return ItemView(
        item.id,
        reader.text(item.label),
        reader.optional(item.value) or "",
        item.selected,
        ConfirmationView(reader.text(confirm.question), reader.text(confirm.yes)) if confirm else None,
        [_item(inner, reader) for inner in item.items],
        reader.optional(item.about),
        item.builds_deck,
        item.stays_open,
    )
