"""The menus, which the box's buttons and the host's phone share."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct

from engine.games import GAMES
from engine.rules.options import Option, Setting
from engine.rules.refusals import Refusal
from engine.table import bots, clock, lobby, narration, requests, running, seating
from engine.table.commands import ChooseItem
from engine.table.live import Request
from engine.table.orders import SwitchNetwork
from engine.table.party import MAX_VOLUME, Seat
from engine.table.rates import Rate
from engine.table.table import Table
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line, Value, line
from engine.wording.translator import translator

# Pausing and resuming are announced, so a host could otherwise keep the narrator talking.
STEERING = Rate("steering", burst=20, seconds=15)


class Item(Struct, frozen=True):
    """An id names the outcome ("bots/3", never "add a bot"), so choosing twice is the same as once."""

    id: str
    label: str
    action: Callable[[], object] | None = None
    items: "tuple[Item, ...]" = ()
    selected: bool = False

    @property
    def value(self) -> str:
        return next((item.label for item in self.items if item.selected), "")


def choose_by_phone(table: Table, command: ChooseItem) -> None:
    host = table.require_host(command.key)
    action = next((item.action for item in _walk(menu(table, host.id)) if item.id == command.item), None)
    if action is None:
        raise Refusal("table.refuse.not_in_menu")
    if table.in_play:
        table.spend(STEERING, host.id)
    action()


def _walk(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _walk(item.items)


def menu(table: Table, host: str | None) -> tuple[Item, ...]:
    """For the host's phone or, with no host, for the box."""
    builder = _Builder(table, host)
    items = builder.in_lobby() if table.in_lobby else builder.in_play() if table.in_play else builder.at_end()
    return tuple(item for item in items if item and (item.action or item.items))


def _words(key: str, **values: Value) -> str:
    return translator(DEFAULT_LANGUAGE).text(line(f"table.{key}", **values))


def _action(name: str, action: Callable[[], object]) -> Item:
    return Item(name, _words(f"menu.{name}"), action)


def _submenu(name: str, items: Iterable[Item]) -> Item:
    return Item(name, _words(f"menu.{name}"), items=tuple(items))


def _one_of(
    name: str, labels: Iterable[tuple[Setting, str]], current: Setting, pick: Callable[..., object]
) -> Iterator[Item]:
    for value, label in labels:
        yield Item(f"{name}/{str(value).lower()}", label, partial(pick, value), selected=value == current)


def _setting_label(game: str, option: Option, value: Setting) -> str:
    if option.kind == "named":
        return translator(DEFAULT_LANGUAGE).text(Line(f"{game}.{option.key}.{value}"))
    if option.kind == "count":
        return _words("setting.auto") if value is None else str(value)
    if option.kind == "switch" or not value:
        return _words("setting.on" if value else "setting.off")
    seconds = int(value)
    unit, size = next(
        (unit, size)
        for unit, size in (("hours", 3600), ("minutes", 60), ("seconds", 1))
        if not seconds % size
    )
    return _words(f"setting.{unit}", count=seconds // size)


class _Builder:
    def __init__(self, table: Table, host: str | None) -> None:
        self.table, self.party, self.host = table, table.party, host
        self.names = table.names() if host else table.plain_names()

    def in_lobby(self) -> Iterable[Item | None]:
        table = self.table
        last_kept = self.seats("remove_after", list(self.party.seats.values())[:-2], seating.drop_seats_after)
        return (
            _action("deal", partial(lobby.deal, table)) if self.host else None,
            self.games(),
            _submenu(
                "settings",
                map(self.setting, table.game.options(max(len(lobby.players(table)), table.game.sizes[0]))),
            ),
            self.bots(),
            self.field(
                "stretch", "clock_percent", ((p, _words(f"menu.stretch_{p}")) for p in (100, 150, 200))
            ),
            self.volume(),
            self.lock(),
            self.removal("remove_seat"),
            last_kept if len(self.party.seats) > table.game.sizes[0] else None,
            self.hosts(),
            self.network(),
            self.confirmed("clear_scores", partial(seating.clear_scores, table)),
            self.confirmed("new_party", partial(seating.new_party, table)),
        )

    def in_play(self) -> Iterable[Item | None]:
        table = self.table
        return (
            _action("resume", partial(running.resume, table))
            if table.paused
            else _action("pause", partial(running.pause, table)),
            self.volume(),
            None if self.host else _action("join_code", partial(setattr, table.live, "join_code", True)),
            self.removal("remove"),
            _action("end_game", partial(requests.ask, table, Request("end_game"), self.host)),
            _action("add_time", partial(clock.add_time, table)) if clock.can_add_time(table) else None,
            self.hosts(),
            self.lock(),
        )

    def at_end(self) -> Iterable[Item | None]:
        return (
            _action("to_lobby", partial(running.return_to_lobby, self.table, Line("table.say.lobby"))),
            self.volume(),
            self.hosts(),
        )

    def games(self) -> Item:
        titles = ((game, translator(DEFAULT_LANGUAGE).text(Line(f"{game}.title"))) for game in GAMES)
        return self.field("game", "game", titles)

    def setting(self, option: Option) -> Item:
        table, game = self.table, self.party.game
        current = getattr(lobby.settings(table), option.key)
        # A script may have set a value that the menu doesn't offer.
        values = option.values if current in option.values else (*option.values, current)

        def pick(value: Setting) -> None:
            lobby.choose(table, game, {**self.party.settings.get(game, {}), option.key: value})

        name = f"settings/{option.key}"
        labels = ((value, _setting_label(game, option, value)) for value in values)
        return Item(
            name,
            translator(DEFAULT_LANGUAGE).text(Line(f"{game}.setting.{option.key}")),
            items=tuple(_one_of(name, labels, current, pick)),
        )

    def bots(self) -> Item:
        seated = lobby.players(self.table)
        current = sum(seat.is_bot for seat in seated)
        room = max(current, self.table.game.sizes[-1] - max(1, len(seated) - current))
        labels = ((count, str(count) if count else _words("menu.no_bots")) for count in range(room + 1))
        return _submenu("bots", _one_of("bots", labels, current, partial(bots.seat_bots, self.table)))

    def volume(self) -> Item:
        def pick(volume: int) -> None:
            self.party.volume = volume
            narration.chat(self.table, Line("table.say.volume"))

        labels = ((volume, str(volume)) for volume in range(1, MAX_VOLUME + 1))
        return _submenu("volume", _one_of("volume", labels, self.table.volume, pick))

    def lock(self) -> Item:
        return self.field("lock", "locked", ((False, _words("setting.off")), (True, _words("setting.on"))))

    def hosts(self) -> Item:
        guests = ((seat.id, self.names[seat.id]) for seat in self.table.seats_here() if not seat.is_bot)
        return _submenu(
            "host", _one_of("host", guests, self.table.host, partial(setattr, self.party, "host"))
        )

    def removal(self, name: str) -> Item:
        seats = self.party.seats.values() if self.table.in_lobby else self.table.seats_here()
        return self.seats(name, seats, partial(requests.remove, asker=self.host))

    def network(self) -> Item | None:
        link = self.table.live.link
        labels = ((True, _words("menu.network_hotspot")), (False, _words("menu.network_known")))
        choices = _one_of("network", labels, link.hotspot is not None, self.switch_network)
        return _submenu("network", choices) if link.switchable else None

    def switch_network(self, hotspot: bool) -> None:
        self.table.live.orders.append(SwitchNetwork(hotspot))

    def field(self, name: str, field: str, labels: Iterable[tuple[Setting, str]]) -> Item:
        return _submenu(
            name, _one_of(name, labels, getattr(self.party, field), partial(setattr, self.party, field))
        )

    def seats(self, name: str, seats: Iterable[Seat], act: Callable[[Table, str], None]) -> Item:
        return self.guarded(
            name, [Item(f"{name}/{s.id}", self.names[s.id], partial(act, self.table, s.id)) for s in seats]
        )

    def confirmed(self, name: str, action: Callable[[], object]) -> Item:
        return self.guarded(name, [Item(f"{name}/yes", _words(f"menu.confirm_{name}"), action)])

    def guarded(self, name: str, items: list[Item]) -> Item:
        """On the box the cursor starts on Cancel, so that a double press harms nobody."""
        cancel = (
            [Item(f"{name}/cancel", _words("menu.cancel"), lambda: None)] if items and not self.host else []
        )
        return _submenu(name, cancel + items)
