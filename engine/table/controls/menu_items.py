"""What a menu is made of."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct

from engine.rules.options import Setting
from engine.wording.lines import Line, line


class Confirmation(Struct, frozen=True):
    """What a phone asks before it chooses an item, and the label of the button that goes ahead."""

    question: Line
    yes: Line = Line("table.menu.yes")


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

    @property
    def value(self) -> Line | None:
        return next((item.label for item in self.items if item.selected), None)


def action(name: str, run: Callable[[], object], confirm: Confirmation | None = None) -> Item:
    return Item(name, Line(f"table.menu.{name}"), run, confirm=confirm)


def submenu(name: str, items: Iterable[Item]) -> Item:
    return Item(name, Line(f"table.menu.{name}"), items=tuple(items))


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
