import random

import pytest
from PIL import Image

from device.config import Display
from device.oled.drivers import DRIVERS, open_display
from device.oled.emulator import EmulatedOled
from tests.device.oled.panels import PANELS, picture


@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize("driver", DRIVERS)
def test_each_real_driver_gets_every_pixel_over_i2c(bus, driver, rotation):
    display = Display(driver=driver, address=0x3D, rotation=rotation)
    bus.plug_in(display)
    device = open_display(display)
    noise = Image.frombytes("1", (128, 64), random.Random(1).randbytes(1024))
    for image in (noise, picture(PANELS["lobby"]), picture(PANELS["die"], 0.3)):
        device.display(image)
        assert bus.oled.image().tobytes() == image.tobytes()


def test_rotation_turns_the_picture_on_the_wire():
    upright = EmulatedOled(Display())
    image = picture(PANELS["night"])
    open_display(Display(rotation=180), upright).display(image)
    assert upright.image().tobytes() == image.rotate(180).tobytes()


def test_a_hidden_display_is_dark():
    serial = EmulatedOled(Display())
    device = open_display(Display(), serial)
    device.display(picture(PANELS["night"]))
    device.hide()
    assert serial.image().getbbox() is None
