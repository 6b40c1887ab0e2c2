"""Which computer this is."""

from pathlib import Path

MODEL_FILE = Path("/sys/firmware/devicetree/base/model")


def model() -> str:
    """The board's own name for itself, or nothing on a machine without a device tree."""
    try:
        return MODEL_FILE.read_text(errors="replace").strip("\0\n ")
    except OSError:
        return ""


def is_raspberry_pi() -> bool:
    """True even with no part wired, so that missing parts are reported and never simulated."""
    return model().startswith("Raspberry Pi")
