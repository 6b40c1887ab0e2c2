"""What the menus offer. The box's buttons and the host's phone share them."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from engine.games import GAMES
from engine.rules.options import Setting
from engine.rules.phases import Vote
from engine.rules.refusals import Refusal
from engine.table.controls import online_menu, planning_menu, voice_menu
from engine.table.controls.menu_items import Confirmation, Item, action, cancel, number, one_of, submenu, walk
from engine.table.controls.settings_menu import settings_menu
from engine.table.flows import choosing_evenings, dealing, evenings, removal, requests, seasons
from engine.table.match import clock, running
from engine.table.queries import asking, guests, invitation, lag, lobby, past_evenings, teaching
from engine.table.seats import seating
from engine.table.state import machine
from engine.table.state.commands import ChooseItem
from engine.table.state.orders import SwitchNetwork
from engine.table.state.parts import Request
from engine.table.state.party import Seat
from engine.table.state.rates import Rate
from engine.table.state.records import MAX_VOLUME, evening_after
from engine.table.state.table import Table
from engine.table.voice import box_menu, narration, warnings
from engine.wording.languages import LANGUAGES
from engine.wording.lines import Line, line
from engine.wording.tags import Tone

# Pausing and resuming are announced, so without a limit a host could keep the narrator talking.
MENU_IN_PLAY = Rate("menu", burst=20, seconds=15)


def choose_by_phone(table: Table, command: ChooseItem) -> None:
    host, run = table.require_host(command.key), _action_of(table, command.key, command.item)
    if table.in_play:
        table.spend(MENU_IN_PLAY, host)
    running.note_activity(table)
    run()


def _action_of(table: Table, key: str, item_id: str) -> Callable[[], object]:
    if run := next((item.action for item in walk(menu(table, key)) if item.id == item_id), None):
        return run
    raise Refusal(f"table.refuse.{'no_vote_to_repeat' if item_id == 'vote_again' else 'not_in_menu'}")


def menu(table: Table, key: str = "") -> tuple[Item, ...]:
    """For the host's phone or, with no key, for the box."""
    builder = _Builder(table, key)
    if table.is_resting and not key:
        items = builder.at_rest()
    else:
        items = (
            builder.in_lobby() if table.in_lobby else builder.in_play() if table.in_play else builder.at_end()
        )
    return tuple(item for item in items if item and (item.action or item.items))


class _Builder:
    def __init__(self, table: Table, key: str) -> None:
        self.table, self.party, self.key = table, table.party, key

    def at_rest(self) -> Iterable[Item | None]:
        """The game and its settings are shown as a new evening has them, and choosing any starts one."""
        table = self.table
        new = _Builder(table.beside(evening_after(())), "")
        return (
            *map(self.starting_an_evening, new.of_the_evening()),
            self.volume(),
            self.language(),
            voice_menu.voice(table),
            self.tone(),
            self.teaching(),
            self.network(),
            online_menu.online(table, ""),
            action("new_party", partial(evenings.start_new, table)),
            self.earlier_evenings(),
        )

    def starting_an_evening(self, item: Item) -> Item:
        def start_and_choose() -> None:
            path = self.table.menu.path
            evenings.start_new(self.table)
            box_menu.move_to(self.table, path)
            _action_of(self.table, "", item.id)()

        inner = tuple(map(self.starting_an_evening, item.items))
        return replace(item, action=item.action and start_and_choose, items=inner)

    def of_the_evening(self) -> Iterable[Item]:
        speeds = ((percent, Line(f"table.menu.stretch_{percent}")) for percent in (75, 100, 150, 200))
        return (
            self.field("game", "game", ((game, Line(f"{game}.title")) for game in GAMES)),
            settings_menu(self.table),
            self.bots(),
            self.field("stretch", "clock_percent", speeds),
        )

    def in_lobby(self) -> Iterable[Item | None]:
        table = self.table
        last_kept = self.seats(
            "remove_after", removal.in_order_of_joining(self.table)[:-2], removal.remove_seats_after
        )
        return (
            *(self.deals() if self.key else ()),
            *self.of_the_evening(),
            planning_menu.suggested_game(table),
            planning_menu.time(table),
            planning_menu.take_turns(table),
            self.volume(),
            self.language(),
            voice_menu.voice(table),
            self.tone(),
            self.teaching(),
            self.lock(),
            self.removal("remove_seat"),
            last_kept if len(self.party.seats) > table.game.sizes[0] else None,
            self.hosts(),
            self.network(),
            online_menu.online(table, self.key),
            self.confirmed("clear_scores", partial(seating.clear_scores, table)),
            self.new_season(),
            self.new_evening(),
            self.earlier_evenings(),
        )

    def in_play(self) -> Iterable[Item | None]:
        table = self.table
        end_game = partial(requests.ask, table, Request("end_game", key=self.key), self.key)
        return (
            action("resume", partial(running.resume, table))
            if table.paused
            else action("pause", partial(running.pause, table)),
            self.vote_again(Vote.COUNTED),
            *online_menu.buttons(table, self.key),
            self.volume(),
            None if self.key else action("join_code", partial(box_menu.show_join_code, table)),
            self.removal("remove"),
            action("end_game", end_game, Confirmation(Line("table.menu.ask.end_game"), on_box=False)),
            action("add_time", partial(clock.add_time, table)) if clock.can_add_time(table) else None,
            self.skip_teaching(),
            self.end_phase(),
            self.vote_again(Vote.OPEN),
            self.hosts(),
            self.lock(),
            self.language(),
            voice_menu.voice(table),
            self.tone(),
            online_menu.online(table, self.key)
            if invitation.is_wanted(table) or guests.has_remote_guests(table)
            else None,
            # Whoever has carried on another group's game by mistake need not end it to be rid of it.
            None if self.key else self.new_evening(),
        )

    def vote_again(self, when: Vote) -> Item | None:
        """Once the votes are counted there is little time, so it then comes near the top."""
        ask = partial(requests.ask_to_vote_again, self.table, self.key)
        return action("vote_again", ask) if self.table.phase.vote == when else None

    def end_phase(self) -> Item | None:
        """What Next would do, for a host who is not beside the box."""
        table, button = self.table, asking.next_button(self.table)
        if not button or lag.is_behind(table):
            return None
        advance = partial(running.advance, table)
        if button.must_hold and button.warning:
            return self.cut_short(button.label, button.warning)
        if button.in_menu:
            ask = Confirmation(Line(f"table.menu.ask.{button.in_menu}")) if button.warning else None
            return action(button.in_menu, advance, ask)
        ask = Confirmation(Line("table.menu.ask.next"), button.label) if button.warning else None
        # The id names the phase, so that a second tap can't end the next one too.
        return Item(f"next/{table.phase_id}", button.label, advance, confirm=ask) if self.key else None

    def cut_short(self, label: Line, warning: Line) -> Item | None:
        """The same two steps as on the box, with a question in place of the hold."""
        table, name = self.table, f"next/{self.table.phase_id}"
        if table.paused or not self.key:
            return None
        if table.warning.line == warning:
            return Item(name, label, partial(running.advance, table), confirm=Confirmation(warning, label))
        warn = partial(warnings.warn, table, warning)
        return Item(f"{name}/warn", line("table.menu.warn_first", action=label), warn)

    def at_end(self) -> Iterable[Item | None]:
        return (
            action("to_lobby", partial(running.return_to_lobby, self.table)),
            self.volume(),
            self.hosts(),
            voice_menu.voice(self.table),
            self.tone(),
            online_menu.online(self.table, self.key) if invitation.is_wanted(self.table) else None,
        )

    def deals(self) -> Iterable[Item]:
        table, absent = self.table, lobby.unexcused(self.table)
        question = line("table.menu.ask.deal", who=lobby.who_is_away(absent))
        confirm = Confirmation(question, Line("table.menu.confirm_deal"))
        yield action("deal", partial(dealing.deal, table), confirm if absent else None)
        if lobby.can_deal_to_all(table):
            yield action("deal_all", partial(dealing.deal_to_all, table))

    def earlier_evenings(self) -> Item | None:
        if guests.is_remote(self.key):
            return None
        sure = Confirmation(
            Line("table.menu.ask.earlier_evening"), Line("table.menu.confirm_earlier_evening")
        )
        items = (
            Item(
                f"earlier_evening/{evening.id}",
                past_evenings.described(evening),
                partial(choosing_evenings.ask_back, self.table, evening, self.key),
                confirm=sure,
            )
            for evening in reversed(self.table.records.put_away)
        )
        return submenu("earlier_evening", items)

    def new_evening(self) -> Item:
        return self.confirmed("new_party", partial(evenings.start_new, self.table))

    def new_season(self) -> Item | None:
        has_begun = self.table.records.box.season_has_begun
        return self.confirmed("new_season", partial(seasons.start_new, self.table)) if has_begun else None

    def bots(self) -> Item:
        seated = [seat for seat in self.table.seats_here() if seat.is_bot or not seat.sitting_out]
        current = sum(seat.is_bot for seat in seated)
        room = max(current, self.table.game.sizes[-1] - max(1, len(seated) - current))
        labels = (
            (count, number(count) if count else Line("table.menu.no_bots")) for count in range(room + 1)
        )
        scored = max(
            (place for place, bot in enumerate(s for s in seated if s.is_bot) if bot.games), default=-1
        )
        ask = Confirmation(Line("table.menu.ask.fewer_bots"), Line("table.menu.fewer_bots"))
        items = enumerate(one_of("bots", labels, current, partial(seating.seat_bots, self.table)))
        return submenu("bots", (replace(item, confirm=ask) if n <= scored else item for n, item in items))

    def volume(self) -> Item:
        def pick(volume: int) -> None:
            self.table.change_box(volume=volume)
            narration.chat(self.table, Line("table.say.volume"))

        labels = ((volume, number(volume)) for volume in range(1, MAX_VOLUME + 1))
        return submenu("volume", one_of("volume", labels, self.table.volume, pick))

    def language(self) -> Item:
        def pick(language: str) -> None:
            self.table.change_box(language=None if language == self.table.box.language else language)
            narration.chat(self.table, line("table.say.language", language=LANGUAGES[language].name))

        labels = ((code, line("table.verbatim", text=each.name)) for code, each in LANGUAGES.items())
        return submenu("language", one_of("language", labels, self.table.language, pick))

    def tone(self) -> Item:
        def pick(tone: Tone) -> None:
            self.table.change_box(tone=tone)

        labels = ((tone, Line(f"table.tone.{tone}")) for tone in Tone)
        return submenu("tone", one_of("tone", labels, self.table.tone, pick))

    def teaching(self) -> Item:
        def pick(level: str) -> None:
            self.table.change_box(teaching=None if level == "auto" else level)

        labels = ((level, Line(f"table.teaching.{level}")) for level in ("auto", "full", "short", "off"))
        return submenu(
            "teaching", one_of("teaching", labels, self.table.records.box.teaching or "auto", pick)
        )

    def skip_teaching(self) -> Item | None:
        skip = Item("skip_teaching", Line("table.next.skip"), partial(running.skip_teaching, self.table))
        return skip if teaching.can_skip(self.table) else None

    def lock(self) -> Item:
        labels = ((False, Line("table.setting.off")), (True, Line("table.setting.on")))
        return self.field("lock", "locked", labels)

    def hosts(self) -> Item:
        guests = ((seat.id, self.name(seat)) for seat in self.table.seats_here() if not seat.is_bot)
        return submenu("host", one_of("host", guests, self.table.host, partial(setattr, self.party, "host")))

    def removal(self, name: str) -> Item:
        seats = self.party.seats.values() if self.table.in_lobby else self.table.seats_here()
        return self.seats(name, seats, partial(requests.remove, key=self.key))

    def question(self, name: str, seat: Seat) -> Line:
        is_own = self.table.key_of(seat.id) == self.key
        shuts_out = name != "remove_after" and not is_own and removal.shuts_out(self.table, seat.id)
        return line("online.menu.ask_remove" if shuts_out else f"table.menu.ask.{name}", player=seat.id)

    def network(self) -> Item | None:
        link = self.table.link
        labels = ((True, Line("table.menu.network_hotspot")), (False, Line("table.menu.network_known")))
        choices = one_of("network", labels, link.hotspot is not None, self.switch_network)
        return submenu("network", choices) if link.switchable and not guests.is_remote(self.key) else None

    def switch_network(self, hotspot: bool) -> None:
        machine.order(self.table, SwitchNetwork(hotspot))

    def name(self, seat: Seat) -> Line:
        return line("table.menu.away" if self.table.is_away(seat.id) else "table.player", player=seat.id)

    def field(self, name: str, field: str, labels: Iterable[tuple[Setting, Line]]) -> Item:
        pick = partial(setattr, self.party, field)
        return submenu(name, one_of(name, labels, getattr(self.party, field), pick))

    def seats(self, name: str, seats: Iterable[Seat], act: Callable[[Table, str], None]) -> Item:
        items = [
            Item(
                f"{name}/{seat.id}",
                self.name(seat),
                partial(act, self.table, seat.id),
                confirm=Confirmation(self.question(name, seat), on_box=False),
            )
            for seat in seats
        ]
        return self.guarded(name, items)

    def confirmed(self, name: str, run: Callable[[], object]) -> Item:
        yes = Line(f"table.menu.confirm_{name}")
        confirm = Confirmation(Line(f"table.menu.ask.{name}"), yes, on_box=False)
        return self.guarded(name, [Item(f"{name}/yes", yes, run, confirm=confirm)])

    def guarded(self, name: str, items: list[Item]) -> Item:
        """On the box the cursor starts on Cancel, so that a double press harms nobody."""
        return submenu(name, [cancel(name), *items] if items and not self.key else items)
