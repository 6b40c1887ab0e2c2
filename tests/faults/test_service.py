"""The real process as systemd sees it, and with parts of the box missing."""

import random
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.faults.guests import SETUPS, Tab, deal, play_to_the_end
from tests.faults.length import measures
from tests.faults.watching import errors_logged, processes_of, wait_until_all_have_ended
from tests.running import DUSKBOX, Phone, RunningBox, wait_until

SOUND_ON = {"SDL_AUDIODRIVER": "dummy"}
# The unit's TimeoutStopSec.
STOP_SECONDS = 15


class Systemd:
    """Its end of the notify socket."""

    def __init__(self, channel):
        self._channel = channel
        self.env = {"NOTIFY_SOCKET": f"@{channel.getsockname()[1:].decode()}", "WATCHDOG_USEC": "600000"}

    def hear(self, seconds=60):
        """The next message, or None after so long a silence."""
        self._channel.settimeout(seconds)
        try:
            return self._channel.recv(4096).decode()
        except TimeoutError:
            return None

    def wait_for(self, message):
        wait_until(lambda: self.hear() == message)


@pytest.fixture
def systemd():
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        # The kernel picks a name.
        channel.bind("")
        yield Systemd(channel)


def test_the_watchdog_is_fed_only_while_the_game_loop_turns(tmp_path, systemd, bad_disk):
    with RunningBox(tmp_path, env=systemd.env | {"LD_PRELOAD": bad_disk}) as box:
        assert [systemd.hear() for _ in range(3)] == ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]
        with ThreadPoolExecutor() as pool:
            stall = tmp_path / "stall"
            stall.touch()
            try:
                joining = pool.submit(Phone(box).join, "Ada")
                wait_until(lambda: systemd.hear(seconds=1.2) is None)
                # The rest of the process is well, and the join is neither acknowledged nor shown.
                assert Phone(box).view()["table"]["players"] == []
                assert not joining.done()
            finally:
                stall.unlink()
        assert joining.result().id
        systemd.wait_for("WATCHDOG=1")


@measures
@pytest.mark.parametrize("child", ["voices.worker", "odds_process"])
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_box_ends_at_once_with_streams_open_and_leaves_no_process(
    tmp_path, systemd, ending, child, figures
):
    env = SOUND_ON | {"NOTIFY_SOCKET": systemd.env["NOTIFY_SOCKET"]}
    with RunningBox(tmp_path, mute=False, env=env) as box:
        tabs = [Tab(phone) for phone in box.seat(12)]
        # The speech engine and the lobby's odds take turns, so each is caught at work in a case of its own.
        wait_until(lambda: any(child in " ".join(each.info["cmdline"] or ()) for each in processes_of(box)))
        asked = time.monotonic()
        getattr(box.process, ending)()
        status = box.process.wait(STOP_SECONDS)
        figures(seconds=round(time.monotonic() - asked, 2))
        wait_until_all_have_ended(box)
        for tab in tabs:
            wait_until(lambda tab=tab: tab.shown() is None)
            tab.close()
        assert not errors_logged(box)
        if ending == "terminate":
            assert status == 0
            systemd.wait_for("STOPPING=1")
            assert not (box.data_dir / "duskbox.db-wal").exists()


@pytest.fixture
def bad_config(tmp_path):
    (tmp_path / "box.toml").write_text("[audio]\nvolume = 99\n")
    return ("--config", str(tmp_path / "box.toml"))


def test_a_service_with_a_bad_config_starts_and_shows_the_error(tmp_path, systemd, bad_config):
    with RunningBox(tmp_path, env=systemd.env, extra=bad_config) as box:
        assert systemd.hear() == "READY=1"
        (ada,) = box.seat(1)
        (fault,) = ada.view()["table"]["faults"]
        assert "volume" in fault and "10" in fault
        assert "box.toml" in box.output()


def test_at_a_terminal_a_bad_config_is_one_line(tmp_path, bad_config):
    command = [DUSKBOX, "--host", "127.0.0.1", "--port", "0", "--data-dir", tmp_path, "--mute", *bad_config]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    (line,) = (ended.stdout + ended.stderr).splitlines()
    assert ended.returncode == 1
    assert all(word in line for word in ("box.toml", "volume", "10"))


def play_by_the_captions(box, fault):
    phones = box.seat(5)
    with closing(Tab(phones[0])) as tab:
        deal(phones[0], SETUPS["werewolf"])
        wait_until(lambda: fault in tab.shown()["table"]["faults"])
        assert tab.shown()["table"]["captions"]
        play_to_the_end(phones, random.Random(1))
    assert not errors_logged(box)


def test_with_no_sound_card_the_game_goes_on(tmp_path):
    with RunningBox(tmp_path, speed=100, mute=False, env={"SDL_AUDIODRIVER": "none-such"}) as box:
        play_by_the_captions(box, "No sound card found.")


def test_with_a_hung_speech_engine_the_game_goes_on(tmp_path):
    (tmp_path / "pyttsx3.py").write_text("import time\n\ntime.sleep(120)\n")
    # No other engine may stand in for it.
    (tmp_path / "box.toml").write_text('[voice]\nengine = "pyttsx3"\n')
    env, config = SOUND_ON | {"PYTHONPATH": str(tmp_path)}, ("--config", str(tmp_path / "box.toml"))
    with RunningBox(tmp_path, speed=100, mute=False, env=env, extra=config) as box:
        play_by_the_captions(box, "No voice: espeak-ng hung.")
    wait_until_all_have_ended(box)
