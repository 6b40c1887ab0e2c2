"""The menu of the chosen game's settings."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from engine.rules.options import Option, Setting
from engine.table.controls.menu_items import Confirmation, Item, number, one_of, submenu
from engine.table.match import choosing, deck_building
from engine.table.queries import decks, lobby, settings
from engine.table.state.table import Table
from engine.wording.lines import Line, line

_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))
_DISCARD_DECK = Confirmation(Line("table.menu.ask.discard_deck"), Line("table.menu.discard_deck"))


def settings_menu(table: Table) -> Item:
    options, by_hand = settings.offered(table), settings.chosen_by_hand(table)
    common = [_setting(table, option, by_hand) for option in options if not option.less_common]
    rest = [_setting(table, option, by_hand) for option in options if option.less_common]
    further = (_kept_decks(table), submenu("more", rest))
    return submenu("settings", [*common, *(item for item in further if item.items)])


def _kept_decks(table: Table) -> Item:
    kept = decks.kept(table)
    confirm = _DISCARD_DECK if kept and decks.is_unkept(table) else None
    items = (
        Item(
            f"kept_decks/{name}",
            line("table.verbatim", text=name),
            partial(deck_building.use, table, counts),
            confirm=confirm,
        )
        for name, counts in kept.items()
    )
    return submenu("kept_decks", items)


def _setting(table: Table, option: Option, by_hand: Mapping[str, object]) -> Item:
    game, current = table.party.game, getattr(lobby.settings(table), option.key)
    # A script may have set a value that the menu doesn't offer.
    values = option.values if current in option.values else (*option.values, current)
    name, labels = f"settings/{option.key}", ((value, _label(game, option, value)) for value in values)
    plain = one_of(name, labels, current, partial(choosing.change_setting, table, option.key))
    items = tuple(
        replace(
            item,
            confirm=_question(table, option.key, value, by_hand),
            about=Line(f"{game}.about.{option.key}.{value}") if option.as_cards else None,
            builds_deck=(option.key, value) == table.game.own_deck,
        )
        for item, value in zip(plain, values, strict=True)
    )
    return Item(name, Line(f"{game}.setting.{option.key}"), items=items)


def _question(table: Table, key: str, value: Setting, by_hand: Mapping[str, object]) -> Confirmation | None:
    """Where picking this value would take away something else that the host has made or chosen."""
    game = table.game
    # Building on a deck keeps all that stands.
    if (key, value) == game.own_deck or not (undone := settings.undone_by(table, key, value, by_hand)):
        return None
    if game.own_deck and decks.grid(table).setting in undone and decks.is_unkept(table):
        return _DISCARD_DECK
    rules = tuple(
        Line(f"{game.id}.setting.{each.key}") for each in settings.offered(table) if each.key in undone
    )
    question = line("table.menu.ask.reset_rules", rules=rules)
    return Confirmation(question, Line("table.menu.reset_rules")) if rules else None


def _label(game: str, option: Option, value: Setting) -> Line:
    if option.kind == "named":
        return Line(f"{game}.{option.key}.{value}")
    if value is None and (option.kind == "count" or option.none_is_auto):
        return Line("table.setting.auto")
    if option.kind == "count":
        return number(int(value or 0))
    if option.kind == "switch" or not value:
        return Line("table.setting.on" if value else "table.setting.off")
    seconds = int(value)
    unit, size = next((unit, size) for unit, size in _UNITS if not seconds % size)
    return line(f"table.setting.{unit}", count=seconds // size)
