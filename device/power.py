"""Shuts the Pi down, through the permission in systemd/50-duskbox.rules."""

import logging

from device import programs

log = logging.getLogger(__name__)


def power_off() -> str | None:
    """None once the shutdown has begun, or a sentence on why it hasn't."""
    result = programs.run("systemctl", "--no-ask-password", "poweroff")
    # A negative code is a signal: the shutdown ended systemctl before it could answer.
    if result.returncode <= 0:
        return None
    log.warning("Shutting down failed: %s", result.stderr.strip())
    if any(word in result.stderr.lower() for word in ("denied", "authentication")):
        return "Not allowed to shut down. Run the installer again."
    return "Could not shut down. Try: sudo poweroff"
