"""What is asked for now and then, and so is no part of a view."""

from typing import Any

from engine.table import lobby
from engine.table.commands import ReadMenu, ReadOdds, ReadPresses
from engine.table.menus import Item, menu
from engine.table.table import Table
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator


def read_menu(table: Table, command: ReadMenu) -> dict[str, Any]:
    host = table.require_host(command.key)
    return {"items": list(map(_item, menu(table, host.id)))}


def _item(item: Item) -> dict[str, Any]:
    shown = {"id": item.id, "label": item.label, "value": item.value, "selected": item.selected}
    return shown | {"items": list(map(_item, item.items))}


def read_odds(table: Table, _: ReadOdds) -> dict[str, Any]:
    odds = lobby.known_odds(table)
    if odds is None:
        return {"odds": None}
    sides = [
        {"label": translator(DEFAULT_LANGUAGE).text(Line(f"{table.game.id}.side.{side}")), "share": share}
        for side, share in odds.sides
    ]
    return {"odds": {"sides": sides, "minutes": odds.minutes, "lopsided": odds.lopsided, "games": odds.games}}


def read_presses(table: Table, _: ReadPresses) -> dict[str, Any]:
    return {"presses": dict(table.live.presses), "faults": dict(table.live.faults)}
