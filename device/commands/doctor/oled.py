"""Checks the OLED: through the running box if there is one, and otherwise directly."""

from msgspec.structs import replace

from device.commands.doctor.finding import Finding, fail, ok
from device.config import Display
from device.faults import in_english
from device.oled import drivers


def check_oled(display: Display, *, running: bool, fault: str | None) -> Finding:
    found = ok("oled", f"It answers at 0x{display.address:02X}, and is driven as an {display.driver}.")
    if running and not fault:
        return found
    if not running and not (fault := _oled_fault(display)):
        return found
    other = replace(display, address=display.address ^ 1)
    if not _oled_fault(other):
        return fail(
            "oled", f"The OLED is at another address. Set address = 0x{other.address:02X} in the config."
        )
    return fail("oled", str(fault))


def _oled_fault(display: Display) -> str | None:
    try:
        drivers.open_display(display).cleanup()
    except drivers.BUS_ERRORS as error:
        return in_english(drivers.explain(error, display))
    return None
