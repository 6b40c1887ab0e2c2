"""The lobby's items that plan the evening: how long there is, the suggested game, and who sits out."""

from functools import partial

from msgspec.structs import replace

from engine.table.controls.menu_items import Item, action, one_of, submenu
from engine.table.flows import sitting_out, time_left
from engine.table.queries import rotation, suggestion
from engine.table.state.table import Table
from engine.wording.lines import Line, line


def time(table: Table) -> Item:
    left = table.party.minutes_left
    labels = ((None, Line("table.menu.no_limit")), *((each, _minutes(each)) for each in time_left.CHOICES))
    items = one_of("time_left", labels, left, partial(time_left.set_minutes, table))
    return replace(submenu("time_left", items), note=None if left is None else _minutes(left))


def suggested_game(table: Table) -> Item | None:
    """The id names the game, so that a late tap never takes another suggestion."""
    other = suggestion.other_game(table)
    if other is None:
        return None
    take, title = partial(setattr, table.party, "game", other.game), Line(f"{other.game}.title")
    return Item(f"suggestion/{other.game}", Line("table.menu.suggestion"), take, note=title)


def take_turns(table: Table) -> Item | None:
    return action("sit_out", partial(sitting_out.accept_offer, table)) if rotation.offer(table) else None


def _minutes(count: int) -> Line:
    return line("table.setting.minutes", count=count)
