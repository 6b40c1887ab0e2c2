"""What is wrong with the box, its disk or the game's code."""

from typing import Literal

from msgspec.structs import replace

from engine.table.state.commands import FaultChanged
from engine.table.state.table import Table
from engine.wording.lines import Line


def fault_changed(table: Table, command: FaultChanged) -> None:
    set_fault(table, command.part, command.fault)


def set_fault(table: Table, part: str, fault: Line | None) -> None:
    faults = {**table.health.faults, part: fault}
    table.health = replace(table.health, faults={part: fault for part, fault in faults.items() if fault})


def set_storage(table: Table, storage: Literal["working", "failed", "unsaved"]) -> None:
    table.health = replace(table.health, storage=storage)
    set_fault(table, "storage", None if storage == "working" else Line("table.fault.unsaved"))


def set_game_broken(table: Table, broken: bool) -> None:
    table.health = replace(table.health, game_broken=broken)
