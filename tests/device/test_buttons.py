import sys
import time
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from types import ModuleType, SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory, MockPin

from device import buttons
from device.buttons import Buttons, ButtonsUnavailable, pi_pin_factory
from device.config import Pins
from device.faults import in_english

PINS = Pins()


class Rig:
    def __init__(self, factory=None, pins=PINS, on_press=None):
        self.factory = factory or MockFactory()
        self.events = SimpleQueue()
        self.buttons = Buttons(pins, self.factory, on_press=on_press or self.note, on_fault=self.note_fault)

    def note(self, *event):
        self.events.put(event)

    def note_fault(self, part, fault):
        self.note(part, fault and in_english(fault))

    def next_event(self):
        return self.events.get(timeout=30)

    def rest(self):
        """Close, which deals with every edge so far, and return the events not yet taken."""
        self.buttons.close()
        return [self.events.get() for _ in range(self.events.qsize())]


class BackIsShorted(MockPin):
    def _set_pull(self, value):
        super()._set_pull(value)
        if self.info.name == f"GPIO{PINS.back}":
            self.drive_low()


@pytest.fixture
def slow_holds(monkeypatch):
    """No stall of a loaded machine can then turn a tap into a hold."""
    monkeypatch.setattr(buttons, "HOLD_SECONDS", dict.fromkeys(buttons.HOLD_SECONDS, 600))


@pytest.mark.parametrize("name", ["next", "select", "back"])
def test_a_tap_is_reported_on_release(name, slow_holds):
    rig = Rig()
    pin = rig.factory.pin(getattr(PINS, name))
    assert (pin.pull, pin.bounce) == ("up", 0.02)
    other = "back" if name == "next" else "next"
    pin.drive_low()
    rig.buttons.push(other, False)
    pin.drive_high()
    assert rig.rest() == [(other, False), (name, False)]


def test_a_hold_takes_its_second_and_is_no_tap():
    rig = Rig()
    start = time.monotonic()
    rig.buttons.push("next", True)
    assert time.monotonic() - start >= 1
    assert rig.rest() == [("next", True)]


def test_pushes_at_once_queue_and_none_is_lost(slow_holds):
    rig = Rig()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(rig.buttons.push, ["next", "select"] * 50, [False] * 100))
    assert len(rig.factory.pin(PINS.next).states) == 1
    assert sorted(rig.rest()) == [("next", False)] * 50 + [("select", False)] * 50


def test_a_push_after_closing_does_nothing():
    rig = Rig()
    rig.buttons.close()
    rig.buttons.push("next", True)
    assert rig.events.empty()


def test_a_button_that_sticks_holds_once_and_is_a_fault_until_released(slow_holds, monkeypatch):
    buttons.HOLD_SECONDS["select"] = 0.01
    monkeypatch.setattr(buttons, "STUCK_SECONDS", 0.05)
    rig = Rig()
    rig.factory.pin(PINS.select).drive_low()
    assert rig.next_event() == ("select", True)
    assert rig.next_event() == ("button-select", "Select is stuck down. Check its wire on GPIO 27.")
    rig.buttons.push("next", False)
    rig.factory.pin(PINS.select).drive_high()
    assert rig.rest() == [("next", False), ("button-select", None)]


def test_back_stuck_from_the_start_never_powers_off_and_works_once_freed(slow_holds):
    buttons.HOLD_SECONDS.update(back=0.01, next=0.05)
    rig = Rig(MockFactory(pin_class=BackIsShorted))
    assert rig.next_event() == ("button-back", "Back is stuck down. Check its wire on GPIO 22.")
    rig.buttons.push("next", True)
    rig.factory.pin(PINS.back).drive_high()
    rig.buttons.push("back", True)
    assert rig.rest() == [("next", True), ("button-back", None), ("back", True)]


def test_a_listener_that_raises_stops_no_later_press(slow_holds, caplog):
    heard = []

    def listener(name, held):
        heard.append(name)
        raise RuntimeError

    rig = Rig(on_press=listener)
    rig.buttons.push("next", False)
    rig.buttons.push("back", False)
    rig.buttons.close()
    assert heard == ["next", "back"]
    assert "A press of next was lost" in caplog.text


def test_a_pin_in_use_costs_only_its_own_button(slow_holds):
    rig = Rig(pins=Pins(back=PINS.next))
    rig.buttons.push("next", False)
    assert rig.rest() == [
        ("button-back", "Back cannot use GPIO 17. Free that pin, or choose another."),
        ("next", False),
    ]


@pytest.fixture
def install_lgpio(monkeypatch, tmp_path):
    """Put a stand-in under gpiozero's real lgpio factory."""
    monkeypatch.setattr(buttons, "DEVICES", tmp_path)
    yield lambda module: monkeypatch.setitem(sys.modules, "lgpio", module)
    sys.modules.pop("gpiozero.pins.lgpio", None)


def lgpio_with(folder, labels):
    """A label of None is a chip that this user may not open."""

    def open_chip(number):
        if labels[number] is None:
            raise LookupError
        return number

    for number in labels:
        (folder / f"gpiochip{number}").touch()
    return SimpleNamespace(
        error=LookupError,
        gpiochip_open=open_chip,
        gpiochip_close=lambda handle: 0,
        gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
        **dict.fromkeys(("SET_PULL_NONE", "BOTH_EDGES", "RISING_EDGE", "FALLING_EDGE"), 0),
    )


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "pinctrl-bcm2711"}, 0),
        ({0: "gpio-brcmstb@107d508500", 1: None, 4: "pinctrl-rp1"}, 4),
        ({10: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_header_is_found_by_its_label(install_lgpio, tmp_path, labels, header):
    install_lgpio(lgpio_with(tmp_path, labels))
    assert pi_pin_factory().chip == header


@pytest.mark.parametrize(("labels", "advice"), [({}, "--virtual"), ({0: None}, "gpio group")])
def test_without_a_header_it_says_what_to_do(install_lgpio, tmp_path, labels, advice):
    install_lgpio(lgpio_with(tmp_path, labels))
    with pytest.raises(ButtonsUnavailable, match=advice):
        pi_pin_factory()


@pytest.mark.parametrize("module", [None, ModuleType("lgpio")], ids=["missing", "empty"])
def test_without_lgpio_it_says_what_to_install(install_lgpio, module):
    install_lgpio(module)
    with pytest.raises(ButtonsUnavailable, match="apt install python3-lgpio"):
        pi_pin_factory()
