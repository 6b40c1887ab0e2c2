"""Checks the buttons: through the running box if there is one, and otherwise directly."""

import contextlib
import math
import time
from collections import Counter
from collections.abc import Callable, Mapping
from tempfile import TemporaryDirectory

from msgspec.structs import asdict

from device import buttons
from device.commands.doctor.finding import Finding, fail, ok
from device.commands.doctor.running_box import NoAnswer, RunningBox
from device.config import Pins
from device.faults import in_english
from engine.wording.lines import Line

PRESS_SECONDS = 15.0
Ask = Callable[[str], None]


def check_buttons(pins: Pins, box: RunningBox | None, ask: Ask | None) -> Finding:
    if box is None:
        return _check_own_buttons(pins, ask)
    if ask is None:
        return _ok_without_presses()
    try:
        box.test_buttons_for(math.ceil(PRESS_SECONDS * len(asdict(pins))) + 10)
        try:
            return _try_each(pins, lambda: box.fetch_state().presses, ask)
        finally:
            box.test_buttons_for(0)
    except NoAnswer:
        return fail("buttons", "The box stopped answering. See why with `journalctl -u duskbox -n 30`.")


def _check_own_buttons(pins: Pins, ask: Ask | None) -> Finding:
    presses: Counter[str] = Counter()
    faults: dict[str, Line | None] = {}
    # lgpio makes a pipe in the working directory.
    with TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        try:
            factory = buttons.pi_pin_factory()
        except buttons.ButtonsUnavailable as error:
            return fail("buttons", str(error))
        wired = buttons.Buttons(
            pins, factory, on_press=lambda name, _: presses.update([name]), on_fault=faults.__setitem__
        )
        with contextlib.closing(factory), contextlib.closing(wired):
            if problems := " ".join(in_english(fault) for fault in list(faults.values()) if fault):
                return fail("buttons", problems)
            return _try_each(pins, presses.copy, ask) if ask else _ok_without_presses()


def _ok_without_presses() -> Finding:
    return ok("buttons", "Their pins are free, and none is stuck. At a terminal, each is tried.")


def _try_each(pins: Pins, counts: Callable[[], Mapping[str, int]], ask: Ask) -> Finding:
    """Only Next has to be wired, since the host's phone has the menus that Select and Back open."""
    problems, absent = [], []
    for name, pin in asdict(pins).items():
        before = counts()
        ask("Press Next..." if name == "next" else f"Press {name.title()}... If the box has none, just wait.")
        pressed = _await_press(counts, before)
        if pressed is None and name == "next":
            problems.append(f"No press of Next came. Wire it between GPIO {pin} and ground.")
        elif pressed is None:
            absent.append(f"No press of {name.title()} came. It is optional, and goes on GPIO {pin}.")
        elif pressed != name:
            problems.append(f"{name.title()} acts as {pressed.title()}. Move its wire to GPIO {pin}.")
    if problems:
        return fail("buttons", " ".join(problems))
    return ok("buttons", " ".join(["Next works.", *absent]) if absent else "All three work.")


def _await_press(counts: Callable[[], Mapping[str, int]], before: Mapping[str, int]) -> str | None:
    deadline = time.monotonic() + PRESS_SECONDS
    while time.monotonic() < deadline:
        for name, count in counts().items():
            if count > before.get(name, 0):
                return name
        time.sleep(0.1)
    return None
