"""The hotspot's name and password, and how many phones it holds."""

import contextlib
import os
import re
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from device import board, programs
from device.network import addresses

# Nothing that looks like something else on an OLED or a card, and no a to f: some phones read an
# all-hexadecimal password in a QR code as a raw key.
PASSWORD_LETTERS = "ghjkmnpqrstuvwxyz23456789"
PASSWORD_LENGTH = 10

# The box's own address in systemd/duskbox-hotspot.nmconnection.
ADDRESS = "10.42.0.1"

FIRMWARE = Path("/lib/firmware/cypress/cyfmac43455-sdio.bin")
MODELS_WITH_43455 = re.compile(r"Pi (3 Model [AB] Plus|4 Model|5|Compute Module [45])")
PHONES_ON_43455 = {"standard": 7, "minimal": 19}
PHONES_ON_OTHER_CHIPS = 10


class SavedHotspot(msgspec.Struct, frozen=True):
    """What the box keeps about its hotspot between starts."""

    tag: str
    password: str
    # The hotspot was chosen in the menu, so after a power cut the phones will look for it there.
    chosen: bool = False


def generate() -> SavedHotspot:
    password = "".join(secrets.choice(PASSWORD_LETTERS) for _ in range(PASSWORD_LENGTH))
    return SavedHotspot(tag=f"{secrets.randbelow(900) + 100}", password=password)


def load(data_dir: Path) -> SavedHotspot | None:
    try:
        return msgspec.json.decode((data_dir / "hotspot.json").read_bytes(), type=SavedHotspot)
    except (OSError, msgspec.DecodeError):
        return None


def save(data_dir: Path, saved: SavedHotspot) -> None:
    """A failure is ignored: the store reports a full disk, and the hotspot works without this file."""
    draft = data_dir / "hotspot.new"
    with contextlib.suppress(OSError):
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(saved))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(data_dir / "hotspot.json")


def is_on_hotspot(url: str) -> bool:
    return urlsplit(url).hostname == ADDRESS


def phones_connected(device: str) -> int:
    listed = programs.run("iw", "dev", device, "station", "dump").stdout
    return sum(line.startswith("Station ") for line in listed.splitlines())


def phone_limit(device: str) -> int | None:
    """The lowest figure reported for the Pi's own chip with its firmware. None for any other adapter."""
    if (addresses.INTERFACES / device / "device" / "driver").resolve().name != "brcmfmac":
        return None
    if MODELS_WITH_43455.search(board.model()):
        return PHONES_ON_43455["minimal" if "minimal" in FIRMWARE.resolve().name else "standard"]
    return PHONES_ON_OTHER_CHIPS
