"""The way to the glass: luma's real drivers, on I2C or on any other serial."""

from collections.abc import Sequence
from typing import Protocol

from luma.core.error import DeviceNotFoundError, DevicePermissionError
from luma.core.interface.serial import i2c
from luma.oled.device import sh1106, ssd1306, ssd1309
from PIL.Image import Image

from device.config import Display

DRIVERS = {"ssd1306": ssd1306, "sh1106": sh1106, "ssd1309": ssd1309}
# luma names the errors of commands, but lets those of data through as they are.
BUS_ERRORS = (DeviceNotFoundError, DevicePermissionError, OSError)

DISPLAY_OFF = 0xAE
NO_OPERATION = 0xE3


class Serial(Protocol):
    def command(self, *codes: int) -> None: ...
    def data(self, data: Sequence[int]) -> None: ...
    def cleanup(self) -> None: ...


class Driver(Protocol):
    """What we use of a luma device."""

    persist: bool

    def command(self, *codes: int) -> None: ...
    def display(self, image: Image) -> None: ...
    def contrast(self, level: int) -> None: ...
    def show(self) -> None: ...
    def hide(self) -> None: ...
    def cleanup(self) -> None: ...


def open_display(display: Display, serial: Serial | None = None) -> Driver:
    """Return the driver of an initialised, blank display, or raise one of BUS_ERRORS."""
    port = serial or i2c(port=display.bus, address=display.address)
    try:
        # Every driver ever made stays in atexit's list, so make none until something answers.
        port.command(NO_OPERATION)
        driver: Driver = DRIVERS[display.driver](port, rotate=display.rotation // 90)
    except BUS_ERRORS:
        port.cleanup()
        raise
    return driver


def setup_codes(display: Display) -> tuple[int, ...]:
    """The driver's own set-up command, less the blanking, so that it can be repeated unseen."""
    recorder = _Recorder()
    DRIVERS[display.driver](recorder).persist = True
    return tuple(code for code in recorder.commands[0] if code != DISPLAY_OFF)


def explain(error: Exception, display: Display) -> str:
    """Say how to mend one of BUS_ERRORS."""
    if isinstance(error, DevicePermissionError):
        return f"The OLED cannot use /dev/i2c-{display.bus}. Add this user to the i2c group."
    if "/dev/i2c" in str(error):
        return f"I2C bus {display.bus} is off, so the OLED is dark. Run: sudo raspi-config nonint do_i2c 0"
    return f"No OLED answers at 0x{display.address:02X}. Check its four wires, and its address in the config."


class _Recorder:
    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *codes: int) -> None:
        self.commands.append(codes)

    def data(self, data: Sequence[int]) -> None:
        """Pixels are no part of the set-up."""

    def cleanup(self) -> None:
        """There is no bus to close."""
