"""The three buttons: edges on GPIO pins in, taps and holds out."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue

from gpiozero import DigitalInputDevice, Factory

from device.config import Pins
from engine.table.commands import Button

log = logging.getLogger(__name__)

DEBOUNCE_SECONDS = 0.02
# Holding Back powers the box off, so it takes longer.
HOLD_SECONDS: dict[Button, float] = {"next": 1.0, "select": 1.0, "back": 2.0}
STUCK_SECONDS = 10.0
PUSH_TIMEOUT_SECONDS = 10.0

DEVICES = Path("/dev")
# The header's chip has changed its number between kernels, but never its label.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class ButtonsUnavailable(Exception):
    """The message says how to mend it."""


def pi_pin_factory() -> Factory:
    """Return gpiozero's lgpio factory on the chip behind the Pi's 40-pin header."""
    try:
        from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError) as error:
        # The AttributeError comes from an empty module that pip can install under lgpio's name.
        raise ButtonsUnavailable("The buttons need lgpio. Run: sudo apt install python3-lgpio") from error
    except OSError as error:
        raise ButtonsUnavailable("lgpio cannot write here. Start Duskbox in a writable folder.") from error
    return LGPIOFactory(chip=_header_chip())


def _header_chip() -> int:
    import lgpio

    problem = "No Raspberry Pi GPIO header was found. Off a Pi, run: duskbox --virtual"
    for path in sorted(DEVICES.glob("gpiochip[0-9]*")):
        number = int(path.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            problem = f"The buttons cannot open {path}. Add this user to the gpio group."
            continue
        *_, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label in HEADER_LABELS:
            return number
    raise ButtonsUnavailable(problem)


@dataclass
class _Button:
    name: Button
    pin: int
    device: DigitalInputDevice
    down_since: float | None = None
    # This press has had its hold, so its release is no tap.
    hold_reported: bool = False
    stuck: bool = False
    push_lock: threading.Lock = field(default_factory=threading.Lock)
    reported: threading.Event = field(default_factory=threading.Event)

    @property
    def due(self) -> float | None:
        """When staying down will next mean something."""
        if self.down_since is None or self.stuck:
            return None
        return self.down_since + (STUCK_SECONDS if self.hold_reported else HOLD_SECONDS[self.name])


class Buttons:
    """Calls `on_press(name, held)`, and `on_fault("button-<name>", sentence or None)`.

    All pins share one lgpio thread, which an exception would end. So an edge is only queued there,
    and the rest happens on a thread of our own.
    """

    def __init__(
        self,
        pins: Pins,
        factory: Factory,
        *,
        on_press: Callable[[Button, bool], None],
        on_fault: Callable[[str, str | None], None],
    ) -> None:
        self._on_press = on_press
        self._on_fault = on_fault
        self._edges: SimpleQueue[tuple[_Button, bool, float] | None] = SimpleQueue()
        self._buttons: dict[Button, _Button] = {}
        for name in HOLD_SECONDS:
            self._connect(name, getattr(pins, name), factory)
        self._thread = threading.Thread(target=self._run, name="buttons", daemon=True)
        self._thread.start()

    def push(self, name: Button, held: bool) -> None:
        """Press a mock pin as a finger would, and return once `on_press` has been called."""
        button = self._buttons[name]
        with button.push_lock:
            pin = button.device.pin
            if pin is None:  # Closed while this push waited its turn.
                return
            button.reported.clear()
            pin.drive_low()
            if not held:
                pin.drive_high()
            button.reported.wait(PUSH_TIMEOUT_SECONDS)
            pin.drive_high()
            # A mock pin would otherwise remember every edge.
            pin.clear_states()

    def close(self) -> None:
        self._edges.put(None)
        self._thread.join()
        for button in self._buttons.values():
            button.device.close()
            button.reported.set()

    def _connect(self, name: Button, pin: int, factory: Factory) -> None:
        try:
            device = DigitalInputDevice(pin, pull_up=True, bounce_time=DEBOUNCE_SECONDS, pin_factory=factory)
        except Exception as error:  # lgpio's errors share no base class with gpiozero's.
            log.warning("GPIO %d is unavailable: %s", pin, error)
            self._fault(name, f"{name.title()} cannot use GPIO {pin}. Free that pin, or choose another.")
            return
        button = self._buttons[name] = _Button(name, pin, device)
        device.when_activated = lambda: self._edges.put((button, True, time.monotonic()))
        device.when_deactivated = lambda: self._edges.put((button, False, time.monotonic()))
        if device.is_active:
            self._mark_stuck(button)

    def _run(self) -> None:
        while True:
            dues = [button.due for button in self._buttons.values() if button.due is not None]
            try:
                edge = self._edges.get(timeout=max(0.0, min(dues) - time.monotonic()) if dues else None)
            except Empty:
                self._check_holds(time.monotonic())
                continue
            if edge is None:
                return
            button, down, when = edge
            # Going by the edge's own time, a tap stays a tap however late this thread runs.
            self._check_holds(when)
            if down:
                button.down_since = when
            else:
                self._release(button)

    def _check_holds(self, now: float) -> None:
        for button in self._buttons.values():
            if button.due is None or now < button.due:
                continue
            if button.hold_reported:
                self._mark_stuck(button)
            else:
                button.hold_reported = True
                self._report(button, held=True)

    def _release(self, button: _Button) -> None:
        if button.stuck:
            self._fault(button.name, None)
        elif button.down_since is not None and not button.hold_reported:
            self._report(button, held=False)
        button.down_since, button.hold_reported, button.stuck = None, False, False

    def _mark_stuck(self, button: _Button) -> None:
        button.stuck = True
        self._fault(button.name, f"{button.name.title()} is stuck down. Check its wire on GPIO {button.pin}.")

    def _report(self, button: _Button, *, held: bool) -> None:
        try:
            self._on_press(button.name, held)
        except Exception:
            log.exception("A press of %s was lost", button.name)
        button.reported.set()

    def _fault(self, name: Button, sentence: str | None) -> None:
        try:
            self._on_fault(f"button-{name}", sentence)
        except Exception:
            log.exception("A fault of %s went unreported", name)
