"""The menu of the chosen game's settings."""

from functools import partial

from msgspec.structs import replace

from engine.rules.options import Option, Setting
from engine.table.controls.menu_items import Item, number, one_of, submenu
from engine.table.match import decks, lobby
from engine.table.table import Table
from engine.wording.lines import Line, line

_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))


def settings_menu(table: Table) -> Item:
    head_count = max(len(lobby.players(table)), table.game.sizes[0])
    options = table.game.options(head_count)
    common = [_setting(table, option) for option in options if not option.less_common]
    rest = [_setting(table, option) for option in options if option.less_common]
    further = (_kept_decks(table), submenu("more", rest))
    return submenu("settings", [*common, *(item for item in further if item.items)])


def _kept_decks(table: Table) -> Item:
    items = (
        Item(f"kept_decks/{name}", line("table.verbatim", text=name), partial(decks.use, table, counts))
        for name, counts in decks.kept(table).items()
    )
    return submenu("kept_decks", items)


def _setting(table: Table, option: Option) -> Item:
    game, current = table.party.game, getattr(lobby.settings(table), option.key)
    # A script may have set a value that the menu doesn't offer.
    values = option.values if current in option.values else (*option.values, current)

    def pick(value: Setting) -> None:
        lobby.change_setting(table, option.key, value)

    name = f"settings/{option.key}"
    labels = ((value, _label(game, option, value)) for value in values)
    items = tuple(one_of(name, labels, current, pick))
    if option.as_cards:
        items = tuple(
            replace(
                item,
                about=Line(f"{game}.about.{option.key}.{value}"),
                builds_deck=(option.key, value) == table.game.own_deck,
            )
            for item, value in zip(items, values, strict=True)
        )
    return Item(name, Line(f"{game}.setting.{option.key}"), items=items)


def _label(game: str, option: Option, value: Setting) -> Line:
    if option.kind == "named":
        return Line(f"{game}.{option.key}.{value}")
    if option.kind == "count":
        return Line("table.setting.auto") if value is None else number(int(value))
    if option.kind == "switch" or not value:
        return Line("table.setting.on" if value else "table.setting.off")
    seconds = int(value)
    unit, size = next((unit, size) for unit, size in _UNITS if not seconds % size)
    return line(f"table.setting.{unit}", count=seconds // size)
