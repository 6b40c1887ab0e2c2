"""When a game that lasts days must make no sound."""

import time
from datetime import datetime
from pathlib import Path

from device import board

QUIET_FROM, QUIET_UNTIL = 22, 8
# systemd-timesyncd makes this file once it has set the clock, and a reboot removes it.
CLOCK_SET_FILE = Path("/run/systemd/timesync/synchronized")
SECONDS_AWAKE_AFTER_PRESS = 300.0


def local_hour() -> int:
    return datetime.now().hour


class QuietHours:
    """A Pi's clock stops without power, so it is trusted only once the internet has set it.

    Until then any hour may be the middle of the night, and only a button shows that someone is awake.
    """

    def __init__(self) -> None:
        self._has_battery_clock = not board.is_raspberry_pi()
        self._awake_until = 0.0

    def note_press(self) -> None:
        self._awake_until = time.monotonic() + SECONDS_AWAKE_AFTER_PRESS

    def apply_now(self) -> bool:
        if self._has_battery_clock or CLOCK_SET_FILE.exists():
            return not QUIET_UNTIL <= local_hour() < QUIET_FROM
        return time.monotonic() >= self._awake_until
