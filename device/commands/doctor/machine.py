"""Checks the Pi itself: its card, its supply, its activity light and the service."""

import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryFile

from device import programs
from device.commands.doctor.finding import REINSTALL, Finding, fail, ok, skip

MEGABYTE = 1_000_000
LEAST_FREE = 100 * MEGABYTE
ACTIVITY_TRIGGER = Path("/sys/class/leds/ACT/trigger")
# Bits of `vcgencmd get_throttled`.
UNDERVOLTAGE_NOW, UNDERVOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16
JOURNAL = "See why with `journalctl -u duskbox -n 30`."


def check_storage(data_dir: Path) -> Finding:
    try:
        # A box that has never run has no folder yet, and the doctor makes none.
        folder = next(each for each in (data_dir, *data_dir.parents) if each.exists())
        free = shutil.disk_usage(folder).free
        if free < LEAST_FREE:
            advice = "Free some with `sudo apt clean` and `sudo journalctl --vacuum-size=20M`."
            return fail("storage", f"Only {free // MEGABYTE} MB is free. {advice}")
        with TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"duskbox")
            os.fsync(file.fileno())
    except PermissionError:
        return fail("storage", f"This user may not write in {data_dir}. Give the folder to the box's user.")
    except NotADirectoryError:
        return fail("storage", f"{data_dir} is not a folder. Name another with --data-dir.")
    except OSError as error:
        advice = "Reboot, and if it happens again, replace the card."
        return fail("storage", f"Can't write in {data_dir} ({error.strerror}). {advice}")
    return ok("storage", f"{free // MEGABYTE:,} MB is free for {data_dir}.")


def check_power() -> Finding:
    answer = re.search(r"throttled=(0x[0-9a-f]+)", programs.run("vcgencmd", "get_throttled").stdout)
    if not answer:
        return skip("power", "`vcgencmd get_throttled` gave no answer. It needs the video group.")
    flags = int(answer[1], 16)
    if flags & (UNDERVOLTAGE_NOW | UNDERVOLTAGE_SINCE_BOOT):
        when = "is too low" if flags & UNDERVOLTAGE_NOW else "has dipped since boot"
        advice = "Use the official supply, and give a loud speaker a supply of its own."
        return fail("power", f"The voltage {when}, which can damage saved games. {advice}")
    return ok("power", "No undervoltage since boot.")


def check_light() -> Finding:
    try:
        trigger = ACTIVITY_TRIGGER.read_text()
    except OSError:
        return skip("light", "This board shows no activity light.")
    if re.search(r"\[(mmc|disk|actpwr|cpu|activity)", trigger):
        return fail("light", f"The green light blinks when a secret choice is saved. {REINSTALL}")
    return ok("light", "The green light gives nothing away.")


def check_service(*, answers: bool) -> Finding:
    shown = programs.run("systemctl", "show", "duskbox", "--property=LoadState,ActiveState,UnitFileState")
    unit = dict(line.split("=", 1) for line in shown.stdout.splitlines() if "=" in line)
    if unit.get("LoadState") != "loaded":
        return fail("service", f"It is not installed. {REINSTALL}")
    if unit["UnitFileState"] != "enabled":
        return fail("service", "It won't start at boot. Run `sudo systemctl enable --now duskbox`.")
    if unit["ActiveState"] == "inactive":
        return fail("service", "It is stopped. Run `sudo systemctl start duskbox`.")
    if unit["ActiveState"] != "active":
        return fail("service", f"It is still starting, or keeps failing. {JOURNAL}")
    if not answers:
        return fail("service", f"It runs, but doesn't answer. {JOURNAL}")
    return ok("service", "It runs, and starts at boot.")
