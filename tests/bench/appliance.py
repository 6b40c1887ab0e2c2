"""Start-up, idling, memory and the buttons, on the real process with its sound on."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

import sounds
from device.audio.card import BUFFER
from device.buttons import DEBOUNCE_SECONDS
from tests.bench.figure import Figure, compared, spread
from tests.running import RunningBox, wait_until

DEPENDENCIES = (
    "anyascii, click, filelock, flask, gpiozero, ifaddr, luma.oled.device, msgspec, PIL.Image, platformdirs, "
    "pygame, pyttsx3, regex, segno, waitress"
)
IDLE_SECONDS = 30
PRESSES = 20


def figures(machine):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if not machine.tenth:
            yield start_up(folder / "start")
        yield from twenty_phones(machine, folder / "party")
        yield from presses(machine, folder / "presses")


def audible_box(folder, driver="dummy"):
    env = {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(folder / "heard.raw")}
    return RunningBox(folder, mute=False, env=env, extra=["--config", str(_default_voice(folder))])


def _default_voice(folder):
    folder.mkdir(exist_ok=True)
    (folder / "duskbox.toml").write_text('[voice]\nengine = "pyttsx3"\n')
    return folder / "duskbox.toml"


def start_up(folder):
    # pygame imports numpy where it finds it, and a box has none.
    imports = f"import sys; sys.modules['numpy'] = None; import {DEPENDENCIES}"
    ours, theirs = [], []
    for _ in range(7):
        box, started = audible_box(folder), time.perf_counter()
        with box:
            box.panel.view()
            ours.append(time.perf_counter() - started)
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", imports], check=True, capture_output=True)
        theirs.append(time.perf_counter() - started)
    return compared("From start to the first view", ours, theirs, "imports", 2)


def family(box):
    process = psutil.Process(box.process.pid)
    return [process, *process.children(recursive=True)]


def wait_until_settled(box):
    """Until the greetings are said, and neither speech nor odds are being worked out."""

    def settled():
        before = _disk_writes(box)
        time.sleep(3)
        return len(family(box)) == 1 and _disk_writes(box) == before

    wait_until(settled, 600)


def _disk_writes(box):
    """The kernel's count of bytes sent to storage, and the files' times, in case the folder is in memory."""
    files = {
        file: file.stat().st_mtime_ns
        for file in [*box.data_dir.rglob("*.*"), box.folder / "output.txt"]
        if file.exists()
    }
    return psutil.Process(box.process.pid).io_counters().write_bytes, files


def twenty_phones(machine, folder):
    with ExitStack() as stack:
        box = stack.enter_context(audible_box(folder))
        phones = box.seat(20)
        for phone in phones:
            stack.callback(phone.listen().close)
        busiest = _peak_memory(box, seconds=20)
        time.sleep(40)
        wait_until_settled(box)
        if not machine.tenth:
            yield from _idling(box)
        box.press()
        for phone in phones:
            phone.answer()
        in_play = _peak_memory(box, seconds=60)
        yield Figure(
            "Resident memory in play, 20 phones", f"{in_play:.0f} MB at most", "", "100 MB", in_play <= 100
        )
        yield Figure(
            "The same in a new box's first lobby", f"{busiest:.0f} MB at most", "", "100 MB", busiest <= 100
        )


def _idling(box):
    process = psutil.Process(box.process.pid)
    cpu, written = sum(process.cpu_times()[:4]), _disk_writes(box)
    time.sleep(IDLE_SECONDS)
    share = (sum(process.cpu_times()[:4]) - cpu) / IDLE_SECONDS
    yield Figure("Idle in the lobby, 20 phones", f"{share:.2%} of a core", "", "under 1%", share < 0.01)
    quiet = _disk_writes(box) == written
    yield Figure("Disk writes while idle", "none" if quiet else "some", "", "none", quiet)


def _peak_memory(box, seconds):
    """With its child processes, whose shared pages are thereby counted more than once."""
    peak, deadline = 0, time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            members = family(box)
            # Between fork and exec, a child is the box itself over again.
            own = [members[0], *(child for child in members[1:] if child.cmdline() != members[0].cmdline())]
            peak = max(peak, sum(member.memory_info().rss for member in own))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    return peak / 1e6


def presses(machine, folder):
    """Timed from before the HTTP request that drives the pin, so each figure is an upper bound."""
    with audible_box(folder, "disk") as box, machine.holding(box.process.pid):
        heard = wait_until(lambda: (folder / "heard.raw").exists() and (folder / "heard.raw").open("rb"))
        with heard:
            sound, screen = [], []
            for _ in range(PRESSES):
                _await_silence(heard)
                sound.append(_time_press(box, lambda: heard.read().strip(b"\0")) + BUFFER / sounds.RATE)
                shown = box.panel.get("/box/screen.png")
                screen.append(_time_press(box, lambda shown=shown: box.panel.get("/box/screen.png") != shown))
    for what, times in (("sound", sound), ("the OLED", screen)):
        total = [seconds + DEBOUNCE_SECONDS for seconds in times]
        yield Figure(
            f"A button's release to {what}",
            spread(total),
            "20 ms of it is debounce",
            "50 ms",
            statistics.median(total) <= 0.05,
        )


def _await_silence(heard):
    def silent():
        heard.read()
        time.sleep(0.6)
        return not heard.read().strip(b"\0")

    wait_until(silent)


def _time_press(box, noticed):
    started = time.perf_counter()
    box.press("select")
    while not noticed():
        assert time.perf_counter() - started < 10, "The press had no effect."
        time.sleep(0.0005)
    return time.perf_counter() - started
