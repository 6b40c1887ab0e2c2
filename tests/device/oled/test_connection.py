import atexit
import errno

import pytest

from device.config import Display
from device.faults import in_english
from device.oled.connection import BRIGHT, DIM, REFRESH_SECONDS, Connection
from device.oled.drivers import DRIVERS
from tests.device.oled.panels import PANELS, picture

NIGHT = picture(PANELS["night"])


@pytest.fixture
def faults():
    return []


@pytest.fixture
def connection(bus, faults):
    return Connection(Display(), None, faults.append)


def test_an_unchanged_frame_is_not_sent_again(bus, connection):
    connection.put(NIGHT, dim=False, now=0)
    sent = bus.bytes_of_pixels
    connection.put(NIGHT.copy(), dim=False, now=2)
    assert bus.bytes_of_pixels == sent


def test_dimming_lowers_the_contrast(bus, connection):
    for dim, contrast in ((True, DIM), (False, BRIGHT)):
        connection.put(NIGHT, dim=dim, now=0)
        assert bus.oled.contrast == contrast


def test_an_unplugged_oled_is_reported_once_and_gets_the_same_frame_when_it_returns(bus, connection, faults):
    connection.put(NIGHT, dim=False, now=0)
    bus.unplug()
    for now in (2, 4, 6):
        connection.put(NIGHT, dim=False, now=now)
    (fault,) = faults
    assert (
        in_english(fault) == "No OLED answers at 0x3C. Check its four wires, and its address in the config."
    )
    bus.plug_in()
    connection.put(NIGHT, dim=False, now=8)
    assert faults[1:] == [None]
    assert bus.oled.image().tobytes() == NIGHT.tobytes()


def test_retrying_leaks_no_descriptor_and_no_exit_hook(bus, connection, monkeypatch):
    hooks = []
    monkeypatch.setattr(atexit, "register", hooks.append)
    bus.unplug()
    for now in range(20):
        connection.put(NIGHT, dim=False, now=now)
    assert (bus.opens, bus.closes, hooks) == (20, 20, [])


@pytest.mark.parametrize("driver", DRIVERS)
def test_an_oled_that_was_reset_unnoticed_is_set_up_again(bus, faults, driver):
    display = Display(driver=driver)
    connection = Connection(display, None, faults.append)
    for now in (0, REFRESH_SECONDS):
        bus.plug_in(display)
        connection.put(NIGHT, dim=False, now=now)
        assert bus.oled.image().tobytes() == NIGHT.tobytes()
    assert faults == []


@pytest.mark.parametrize("driver", DRIVERS)
def test_the_clock_is_fast_enough_for_cameras_at_the_start_after_a_refresh_and_after_a_reset(bus, driver):
    display = Display(driver=driver)
    connection = Connection(display, None, pytest.fail)
    for refreshes, is_reset in enumerate((True, False, True)):
        if is_reset:
            bus.plug_in(display)
        connection.put(NIGHT, dim=False, now=refreshes * REFRESH_SECONDS)
        assert bus.oled.clock == 0xF0


@pytest.mark.parametrize(("refusal", "advice"), [(errno.ENOENT, "do_i2c 0"), (errno.EACCES, "i2c group")])
def test_a_bus_that_will_not_open_says_how_to_mend_it(bus, connection, faults, refusal, advice):
    bus.refusal = refusal
    connection.put(NIGHT, dim=False, now=0)
    assert advice in in_english(faults[0])
