"""What the three buttons do."""

from msgspec.structs import replace

from engine.table.controls import cursor, next_button, planning_menu
from engine.table.flows import requests
from engine.table.match import clock, running
from engine.table.queries import pending, speech
from engine.table.seats import presence
from engine.table.state import machine
from engine.table.state.commands import Press, TryButtons
from engine.table.state.orders import PowerOff
from engine.table.state.table import Table
from engine.table.voice import narration, warnings
from engine.wording.lines import Line

QUIET_SECONDS = 0.5


def start_testing(table: Table, command: TryButtons) -> None:
    table.presses = replace(table.presses, testing_until=table.now + command.seconds)


def press(table: Table, command: Press) -> None:
    counts = table.presses.counts
    table.presses = replace(
        table.presses, counts={**counts, command.button: counts.get(command.button, 0) + 1}
    )
    if table.now < table.presses.testing_until:
        return
    presence.note_press(table)
    running.note_activity(table)
    if table.warning.explanation and command.button != "next":
        warnings.dismiss(table)
    else:
        {"next": _next, "select": _select, "back": _back}[command.button](table, command.held)


def _next(table: Table, held: bool) -> None:
    wanted = next_button.intent(table)
    hammered = table.now - table.presses.last_next < QUIET_SECONDS and not wanted.is_steering
    action = wanted.hold if held and wanted.hold else wanted.tap
    if wanted.hint and not action and not hammered:
        if not speech.is_speaking(table):
            narration.chat(table, wanted.hint)
        return
    table.presses = replace(table.presses, last_next=table.now)
    if hammered and not (held and wanted.hold):
        return
    if wanted.warning:
        warnings.warn(table, wanted.warning)
    elif action:
        warnings.clear(table)
        action()


def _select(table: Table, held: bool) -> None:
    if here := cursor.place(table):
        cursor.step_on(table, here)
    elif held and not table.is_resting and (item := planning_menu.suggested_game(table)) and item.action:
        item.action()
    elif table.in_lobby or table.paused or table.is_resting:
        cursor.open_menu(table)
    elif not held:
        narration.repeat(table)
    elif clock.can_add_time(table):
        clock.add_time(table)


def _back(table: Table, held: bool) -> None:
    if held and not table.is_running:
        narration.say(table, Line("table.say.goodbye"))
        machine.order(table, PowerOff())
    elif here := cursor.place(table):
        cursor.go_up(table, here)
    elif pending.shown(table):
        requests.drop(table)
    else:
        warnings.clear(table)
        if table.is_running:
            running.pause(table)
        if table.is_resting or not table.in_lobby:
            cursor.open_menu(table)
