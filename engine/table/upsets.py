"""Restarts, disk trouble and errors: the game stops where it stands, and the box says why."""

from engine.table import clock, narration, running
from engine.table.commands import FaultChanged, RetrySave, SaveFailed, SaveWorked, Started, StepFailed
from engine.table.countdown import Countdown
from engine.table.table import Table
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator

RETRY_SECONDS = 5


def started(table: Table, command: Started) -> None:
    if command.found_damage:
        table.live.faults["damage"] = translator(DEFAULT_LANGUAGE).text(Line("table.fault.damaged"))
        narration.say(table, Line("table.say.damaged"), cue="chime")
    if not table.in_play:
        if not command.found_damage:
            narration.say(table, Line("table.say.ready"), cue="chime", chatter=True)
        return
    if table.match.seconds_left is not None:
        table.live.clock = Countdown(table.match.seconds_left, None, table.house.speed)
    if table.match.unattended and not table.paused:
        clock.start_after_speech(table)
    else:
        _halt_for_replay(table)
        narration.say(table, Line("table.say.restarted"), cue="chime")


def _halt_for_replay(table: Table) -> None:
    """Whoever was being called may have been cut off, so a secret call starts over."""
    running.halt(table)
    if table.in_play and table.phase.secret:
        clock.wind(table)


def save_failed(table: Table, _: SaveFailed) -> None:
    live = table.live
    live.timers.setdefault(RetrySave(), table.now + RETRY_SECONDS)
    if live.storage == "working":
        live.storage, live.menu = "failed", ()
        live.faults["storage"] = translator(DEFAULT_LANGUAGE).text(Line("table.fault.unsaved"))
        _halt_for_replay(table)
        narration.say(table, Line("table.say.not_saving"))


def save_worked(table: Table, _: SaveWorked) -> None:
    table.live.storage = "working"
    del table.live.faults["storage"]
    narration.say_when_eyes_open(table, Line("table.say.saving_again"))


def step_failed(table: Table, _: StepFailed) -> None:
    if table.in_play:
        running.halt(table)
        table.live.broken = True
        narration.say(table, Line("table.say.broken"))


def fault_changed(table: Table, command: FaultChanged) -> None:
    if command.fault is None:
        table.live.faults.pop(command.part, None)
    else:
        table.live.faults[command.part] = translator(DEFAULT_LANGUAGE).text(command.fault)
