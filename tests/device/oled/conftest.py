import errno

import pytest
import smbus2

from device.config import Display
from device.oled import canvas
from device.oled.emulator import EmulatedOled
from device.oled.lettering import lettering
from tests.device.oled.panels import picture


class Bus:
    """/dev/i2c-1 under luma's real I2C class, with an OLED that can be unplugged."""

    def __init__(self):
        self.opens = self.closes = self.bytes_of_pixels = 0
        self.refusal = None
        self.plug_in()

    def plug_in(self, display=None):
        self.display = display or Display()
        self.oled = EmulatedOled(self.display)

    def unplug(self):
        self.oled = None

    def open(self, number):
        if self.refusal:
            raise OSError(self.refusal, "refused", f"/dev/i2c-{number}")
        self.opens += 1
        return self

    def close(self):
        self.closes += 1

    def write_i2c_block_data(self, address, control, codes):
        self._at(address).command(*codes)

    def i2c_rdwr(self, message):
        _, *data = message
        self._at(message.addr).data(data)
        self.bytes_of_pixels += len(data)

    def _at(self, address):
        oled = self.oled
        if oled is None or address != self.display.address:
            raise OSError(errno.EIO, "Input/output error")
        return oled


@pytest.fixture
def bus(monkeypatch):
    bus = Bus()
    monkeypatch.setattr(smbus2, "SMBus", bus.open)
    return bus


@pytest.fixture
def read(monkeypatch):
    """The words that are put on the screen at the given moments."""
    written = []
    monkeypatch.setattr(canvas, "lettering", lambda text, font: written.append(text) or lettering(text, font))

    def read(panel, *moments, caption=""):
        written.clear()
        for now in moments or (0,):
            picture(panel, now, caption)
        return " ".join(" ".join(written).split())

    return read
