"""The checks, in the order that they are shown."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from device import board
from device.commands.audio_checks import check_sound, check_voice, describe_voice
from device.commands.doctor import buttons, machine, network, oled, online
from device.commands.doctor.finding import Finding, fail, ok, skip
from device.commands.doctor.running_box import RunningBox
from device.config import Config
from device.config.errors import ConfigError
from device.config.loading import load_usable
from engine.runtime.store import box_record

NOT_A_PI = "This is not a Raspberry Pi, so it has no buttons or OLED. `duskbox` runs the virtual box here."
PI_PARTS = ("buttons", "oled", "country", "power", "light", "service")
RESTART = "If that is mended, restart it: `sudo systemctl restart duskbox`."


def run_checks(
    config_file: Path | None, data_dir: Path, ask: Callable[[str], None] | None
) -> Iterator[Finding]:
    """With `ask`, someone is there to press the buttons."""
    config, error = load_usable(config_file)
    on_pi = board.is_raspberry_pi()
    box = RunningBox.find(data_dir)
    # Each check takes the faults that are its own, and the service's check gets the rest.
    faults = dict(box.state.faults) if box else {}

    def with_box_faults(finding: Finding, *keys: str) -> Finding:
        """The running box may be failing where a fresh look finds nothing."""
        reported = [faults.pop(key) for key in keys or (finding.part,) if key in faults]
        if reported and finding.status != "fail":
            return fail(finding.part, f"The running box says: {' '.join(reported)} {RESTART}")
        return finding

    yield ok("board", board.model()) if on_pi else fail("board", NOT_A_PI)
    yield with_box_faults(_verdict("config", error, str(config_file or "No file, so the defaults.")))
    yield with_box_faults(_verdict("sound", _check_sound_quietly(config), "The sound card is there."))
    # The menu may have changed the language from the config's.
    language = box.state.table.language if box else box_record(data_dir).language
    yield with_box_faults(
        _verdict("voice", check_voice(config, data_dir, language), describe_voice(config, data_dir, language))
    )
    yield with_box_faults(machine.check_storage(data_dir))
    managed = on_pi and config.network.mode != "unmanaged"
    url, invite_url = (box.state.url, box.state.invite_url) if box else (None, None)
    yield network.check_network(managed, url, faults.pop("network", None), is_online=bool(invite_url))
    yield online.check_online(config.online, invite_url, faults.pop("online", None), running=box is not None)
    if not on_pi:
        yield from (skip(part, "Only on a Raspberry Pi.") for part in PI_PARTS)
        return
    stuck = [faults.pop(key) for key in list(faults) if key.startswith("button")]
    yield fail("buttons", " ".join(stuck)) if stuck else buttons.check_buttons(config.pins, box, ask)
    yield oled.check_oled(config.display, running=box is not None, fault=faults.pop("oled", None))
    yield network.check_country() if managed else skip("country", "The network is unmanaged.")
    yield machine.check_power()
    yield machine.check_light()
    yield with_box_faults(machine.check_service(answers=box is not None), *faults)


def _verdict(part: str, problem: ConfigError | str | None, otherwise: str) -> Finding:
    return fail(part, str(problem)) if problem else ok(part, otherwise)


def _check_sound_quietly(config: Config) -> str | None:
    """Without a card, ALSA prints eight lines of its own into the report."""
    standard_error = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        return check_sound(config)
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
