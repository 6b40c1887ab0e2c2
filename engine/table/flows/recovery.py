"""Restarts, disk trouble and errors: the game stops where it stands, and the box says why."""

from engine.table.flows import evenings
from engine.table.match import clock, revoting, running
from engine.table.remote import door
from engine.table.seats import emblems
from engine.table.state import health, timers
from engine.table.state.commands import RetrySave, SaveFailed, SaveWorked, Started, StepFailed
from engine.table.state.table import Table
from engine.table.voice import box_menu, narration
from engine.wording.lines import Line

RETRY_SECONDS = 5


def started(table: Table, command: Started) -> None:
    if command.names_language:
        table.change_box(language=None)
    if table.in_play:
        clock.stop_at(table, table.match.seconds_left)
    revoting.after_a_restart(table)
    emblems.give_to_regulars(table)
    # A stored evening may be one that everybody has left.
    evenings.follow(table)
    evenings.rest(table)
    _recover(table, command)
    door.started(table)


def _recover(table: Table, command: Started) -> None:
    if command.found_damage:
        health.set_fault(table, "damage", Line("table.fault.damaged"))
        narration.say(table, Line("table.say.damaged"), cue="chime")
    if not table.in_play:
        if not command.found_damage:
            narration.say(
                table,
                Line("table.say.resting" if table.is_resting else "table.say.ready"),
                cue="chime",
                chatter=True,
            )
        return
    if table.match.unattended and table.match.paused_for in ("disk", "vote_again"):
        running.resume(table)
    elif table.match.unattended and not table.paused:
        clock.start_after_speech(table)
    else:
        running.halt_for_replay(table)
        said = "table.say.restarted" if table.is_resting else "table.say.carry_on_game"
        narration.explain_pause(table, Line(said), cue="chime")


def save_failed(table: Table, _: SaveFailed) -> None:
    if RetrySave() not in table.timers:
        timers.start(table, RetrySave(), RETRY_SECONDS)
    if table.health.storage == "working":
        health.set_storage(table, "failed")
        box_menu.close(table)
        running.halt_for_replay(table, "disk")
        narration.explain_pause(table, Line("table.say.not_saving"))


def save_worked(table: Table, _: SaveWorked) -> None:
    health.set_storage(table, "working")
    narration.say_when_eyes_open(table, Line("table.say.saving_again"))
    # Nobody is beside the box to resume a game that lasts days.
    if table.paused and table.match.unattended and table.match.paused_for == "disk":
        running.resume(table)


def step_failed(table: Table, _: StepFailed) -> None:
    if table.in_play:
        running.halt(table)
        health.set_game_broken(table, True)
        narration.explain_pause(table, Line("table.say.broken"))
