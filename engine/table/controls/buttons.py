"""What the three buttons do."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.rules import play
from engine.table import health, machine
from engine.table.commands import Press, TryButtons
from engine.table.controls import cursor, requests, warnings
from engine.table.match import clock, lobby, narration, running
from engine.table.orders import PowerOff
from engine.table.table import Table
from engine.wording.lines import Line, line

QUIET_SECONDS = 0.5


class Intent(Struct, frozen=True):
    """What a tap of Next would do now. The OLED's label and the press itself both come from here."""

    label: Line
    action: Callable[[], None] | None = None
    warning: Line | None = None


def start_testing(table: Table, command: TryButtons) -> None:
    table.presses = replace(table.presses, testing_until=table.now + command.seconds)


def press(table: Table, command: Press) -> None:
    counts = table.presses.counts
    table.presses = replace(
        table.presses, counts={**counts, command.button: counts.get(command.button, 0) + 1}
    )
    if table.now >= table.presses.testing_until:
        {"next": _next, "select": _select, "back": _back}[command.button](table, command.held)


def intent(table: Table) -> Intent:
    if table.health.storage == "failed":
        return Intent(Line("table.next.play_unsaved"), partial(_play_unsaved, table))
    if table.in_lobby:
        if lobby.obstacle(table):
            return Intent(Line("table.next.wait"))
        return Intent(Line("table.next.deal"), partial(lobby.deal, table))
    if table.paused:
        label = Line("table.next.replay" if table.health.game_broken else "table.next.resume")
        return Intent(label, partial(running.resume, table))
    wary = table.now < table.warning.wary_until
    if not table.in_play:
        unseen = wary or narration.is_speaking(table)
        leave = partial(running.return_to_lobby, table, Line("table.say.lobby"))
        return Intent(Line("table.next.lobby"), leave, Line("table.say.warn_reveal") if unseen else None)
    button = table.phase.next
    if button is None:
        return Intent(Line("table.next.wait"))
    warning = button.warning or (Line("table.say.warn_moved_on") if wary else None)
    return Intent(button.label, partial(running.step, table, play.Advance()), warning)


def _next(table: Table, held: bool) -> None:
    if held and (request := requests.shown(table)):
        requests.grant(table, request)
        return
    if here := cursor.place(table):
        table.presses = replace(table.presses, last_next=table.now)
        cursor.confirm(table, here)
        return
    hammered = table.now - table.presses.last_next < QUIET_SECONDS
    wanted = intent(table)
    if table.in_lobby and not hammered and wanted.action is None and (problem := lobby.obstacle(table)):
        if not narration.is_speaking(table):
            narration.chat(table, line("table.say.cannot_deal", reason=problem.sentence))
        return
    table.presses = replace(table.presses, last_next=table.now)
    if hammered or wanted.action is None:
        return
    if wanted.warning and not table.warning.line:
        warnings.warn(table, wanted.warning)
    else:
        warnings.clear(table)
        wanted.action()


def _play_unsaved(table: Table) -> None:
    health.set_storage(table, "unsaved")
    running.resume(table)


def _select(table: Table, held: bool) -> None:
    if here := cursor.place(table):
        cursor.step_on(table, here)
    elif table.in_lobby or table.paused:
        cursor.open_menu(table)
    elif not held:
        narration.repeat(table)
    elif clock.can_add_time(table):
        clock.add_time(table)


def _back(table: Table, held: bool) -> None:
    running_game = table.in_play and not table.paused
    if held and not running_game:
        narration.say(table, Line("table.say.goodbye"))
        machine.order(table, PowerOff())
    elif requests.shown(table):
        requests.drop(table)
    elif here := cursor.place(table):
        cursor.go_up(table, here)
    elif not table.in_lobby:
        if running_game:
            running.pause(table)
        warnings.clear(table)
        cursor.open_menu(table)
