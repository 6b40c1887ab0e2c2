"""What a menu is made of."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.options import Setting
from engine.wording.lines import Line, line


class Confirmation(Struct, frozen=True):
    """What is asked before an item is chosen, and the label of the button that goes ahead."""

    question: Line
    yes: Line = Line("table.menu.yes")
    # The box asks too, unless it has another way of making sure.
    on_box: bool = True


class Item(Struct, frozen=True):
    """An id names the outcome ("bots/3", never "add a bot"), so choosing twice is the same as once."""

    id: str
    label: Line
    action: Callable[[], object] | None = None
    items: "tuple[Item, ...]" = ()
    selected: bool = False
    confirm: Confirmation | None = None
    # A sentence about it, if a phone is to show it as a card.
    about: Line | None = None
    # After choosing it, a phone opens the grid in which the host builds a deck.
    builds_deck: bool = False
    # What stands beside the label, if that is not the label of the selected item inside it.
    note: Line | None = None
    # The menu stays where it is, for trying one item after another or watching this one change.
    stays_open: bool = False

    @property
    def value(self) -> Line | None:
        return next((item.label for item in self.items if item.selected), self.note)


def action(name: str, run: Callable[[], object], confirm: Confirmation | None = None) -> Item:
    return Item(name, Line(f"table.menu.{name}"), run, confirm=confirm)


def submenu(name: str, items: Iterable[Item]) -> Item:
    return Item(name, Line(f"table.menu.{name}"), items=tuple(items))


def cancel(name: str) -> Item:
    return Item(f"{name}/cancel", Line("table.menu.cancel"), lambda: None)


def asking_first(item: Item) -> Item:
    """The box has no room for a question, so it offers Cancel and the way ahead, and starts on Cancel."""
    if item.confirm and item.confirm.on_box:
        ahead = Item(f"{item.id}/yes", item.confirm.yes, item.action)
        return replace(item, action=None, items=(cancel(item.id), ahead))
    return replace(item, items=tuple(map(asking_first, item.items))) if item.items else item


def one_of(
    name: str, labels: Iterable[tuple[Setting, Line]], current: Setting, pick: Callable[..., object]
) -> Iterator[Item]:
    for value, label in labels:
        yield Item(f"{name}/{str(value).lower()}", label, partial(pick, value), selected=value == current)


def number(count: int) -> Line:
    return line("table.setting.number", count=count)


def walk(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from walk(item.items)
