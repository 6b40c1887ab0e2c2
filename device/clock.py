"""Today's date, if this computer can be trusted to know it."""

from datetime import datetime
from pathlib import Path

from device.board import is_raspberry_pi

# systemd-timesyncd makes this once it has set the clock from the internet.
SYNCHRONIZED = Path("/run/systemd/timesync/synchronized")


def today() -> str:
    """A Pi starts at the time when it was last switched off. Any other computer keeps its own clock right."""
    is_set = SYNCHRONIZED.exists() or not is_raspberry_pi()
    return datetime.now().astimezone().date().isoformat() if is_set else ""
