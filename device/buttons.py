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
from device.faults import FaultError, OnFault
from engine.table.state.commands import Button
from engine.wording.lines import Line, line

log = logging.getLogger(__name__)

DEBOUNCE_SECONDS = 0.02
# Holding Back powers the box off, so it takes longer.
HOLD_SECONDS: dict[Button, float] = {"next": 1.0, "select": 1.0, "back": 2.0}
STUCK_SECONDS = 10.0
PUSH_TIMEOUT_SECONDS = 10.0

DEVICES = Path("/dev")
# The header's chip has changed its number between kernels, but never its label.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class ButtonsUnavailable(FaultError):
    """No button can be used. The fault says how to mend that."""


def pi_pin_factory() -> Factory:
    """Return gpiozero's lgpio factory on the chip behind the Pi's 40-pin header."""
    try:
        from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError) as error:
        # The AttributeError comes from an empty module that pip can install under lgpio's name.
        raise ButtonsUnavailable(line("fault.buttons.no_library")) from error
    except OSError as error:
        raise ButtonsUnavailable(line("fault.buttons.unwritable_folder")) from error
    return LGPIOFactory(chip=_header_chip())


def _header_chip() -> int:
    import lgpio

    problem = line("fault.buttons.no_header")
    for path in sorted(DEVICES.glob("gpiochip[0-9]*")):
        number = int(path.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            problem = line("fault.buttons.not_allowed", path=str(path))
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
    # This press was reported as a hold, so its release must not count as a tap.
    hold_reported: bool = False
    stuck: bool = False
    push_lock: threading.Lock = field(default_factory=threading.Lock)
    reported: threading.Event = field(default_factory=threading.Event)

    @property
    def due(self) -> float | None:
        """When a button that stays down will count as held, or after that as stuck."""
        if self.down_since is None or self.stuck:
            return None
        return self.down_since + (STUCK_SECONDS if self.hold_reported else HOLD_SECONDS[self.name])


class Buttons:
    """Calls `on_press(name, held)`, and `on_fault("button-<name>", fault or None)`.

    All pins share one lgpio thread, which an exception would end. So an edge is only queued there,
    and the rest happens on a thread of our own.
    """

    def __init__(
        self,
        pins: Pins,
        factory: Factory,
        *,
        on_press: Callable[[Button, bool], None],
        on_fault: OnFault,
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
            self._fault(name, line("fault.buttons.pin_taken", button=name, pin=pin))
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
            # The edge's own time is used, so that a delay in this thread can't turn a tap into a hold.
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
        self._fault(button.name, line("fault.buttons.stuck", button=button.name, pin=button.pin))

    def _report(self, button: _Button, *, held: bool) -> None:
        try:
            self._on_press(button.name, held)
        except Exception:
            log.exception("A press of %s was lost", button.name)
        button.reported.set()

    def _fault(self, name: Button, fault: Line | None) -> None:
        try:
            self._on_fault(f"button-{name}", fault)
        except Exception:
            log.exception("A fault of %s went unreported", name)
