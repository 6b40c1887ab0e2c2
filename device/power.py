"""Shuts the Pi down, through the permission in systemd/50-duskbox.rules."""

import logging

from device import programs
from engine.wording.lines import Line, line

log = logging.getLogger(__name__)


def power_off() -> Line | None:
    """None once the shutdown has begun, or the reason why it hasn't."""
    result = programs.run("systemctl", "--no-ask-password", "poweroff")
    # A negative code is a signal: the shutdown ended systemctl before it could answer.
    if result.returncode <= 0:
        return None
    log.warning("Shutting down failed: %s", result.stderr.strip())
    if any(word in result.stderr.lower() for word in ("denied", "authentication")):
        return line("fault.power.not_allowed")
    return line("fault.power.failed")
