"""What the three buttons do."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from engine.rules import play
from engine.table import clock, cursor, lobby, narration, requests, running
from engine.table.commands import Press, WarningLapses
from engine.table.orders import PowerOff
from engine.table.table import Table
from engine.wording.lines import Line, line

QUIET_SECONDS = 0.5
WARNING_SECONDS = 10


class Intent(Struct, frozen=True):
    """What a tap of Next would do now. The OLED's label and the press itself both come from here."""

    label: Line
    action: Callable[[], None] | None = None
    warning: Line | None = None


def press(table: Table, command: Press) -> None:
    live = table.live
    live.presses[command.button] = live.presses.get(command.button, 0) + 1
    if table.now < live.trying_buttons_until:
        return
    if command.button == "next":
        _next(table, command.held)
    elif command.button == "select":
        _select(table, command.held)
    else:
        _back(table, command.held)


def intent(table: Table) -> Intent:
    live = table.live
    if live.storage == "failed":
        return Intent(Line("table.next.play_unsaved"), partial(_play_unsaved, table))
    if table.in_lobby:
        if lobby.obstacle(table):
            return Intent(Line("table.next.wait"))
        return Intent(Line("table.next.deal"), partial(lobby.deal, table))
    if table.paused:
        return Intent(
            Line("table.next.replay" if live.broken else "table.next.resume"), partial(running.resume, table)
        )
    wary = table.now < live.wary_until
    if not table.in_play:
        unseen = wary or narration.is_speaking(table)
        leave = partial(running.return_to_lobby, table, Line("table.say.lobby"))
        return Intent(Line("table.next.lobby"), leave, Line("table.say.warn_reveal") if unseen else None)
    button = table.phase.next
    if button is None:
        return Intent(Line("table.next.wait"))
    warning = button.warning or (Line("table.say.warn_moved_on") if wary else None)
    return Intent(button.label, partial(running.step, table, play.Advance()), warning)


def lapse_warning(table: Table, _: WarningLapses) -> None:
    table.live.warning = None


def _next(table: Table, held: bool) -> None:
    live = table.live
    if held and (request := requests.shown(table)):
        requests.grant(table, request)
        return
    if here := cursor.place(table):
        live.last_next = table.now
        cursor.confirm(table, here)
        return
    hammered = table.now - live.last_next < QUIET_SECONDS
    wanted = intent(table)
    if table.in_lobby and not hammered and wanted.action is None and (problem := lobby.obstacle(table)):
        if not narration.is_speaking(table):
            narration.chat(table, line("table.say.cannot_deal", reason=problem.sentence))
        return
    live.last_next = table.now
    if hammered or wanted.action is None:
        return
    if wanted.warning and not live.warning:
        live.warning = wanted.warning
        live.timers[WarningLapses()] = table.now + WARNING_SECONDS
        narration.say(table, wanted.warning, chatter=True)
    else:
        live.warning = None
        wanted.action()


def _play_unsaved(table: Table) -> None:
    table.live.storage = "unsaved"
    running.resume(table)


def _select(table: Table, held: bool) -> None:
    if here := cursor.place(table):
        cursor.step_on(table, here)
    elif table.in_lobby or table.paused:
        table.live.join_code = False
        cursor.open_menu(table)
    elif not held:
        narration.repeat(table)
    elif clock.can_add_time(table):
        clock.add_time(table)


def _back(table: Table, held: bool) -> None:
    live = table.live
    running_game = table.in_play and not table.paused
    if held and not running_game:
        narration.say(table, Line("table.say.goodbye"))
        live.orders.append(PowerOff())
    elif requests.shown(table):
        live.request = None
    elif here := cursor.place(table):
        cursor.go_up(table, here)
    elif not table.in_lobby:
        if running_game:
            running.pause(table)
        live.join_code, live.warning = False, None
        cursor.open_menu(table)
