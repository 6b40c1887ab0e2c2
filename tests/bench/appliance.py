"""Start-up, idling, memory and the buttons, on the real process with its sound on."""

import itertools
import statistics
import subprocess
import tempfile
import threading
import time
import venv
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

import sounds
from device.audio.sound_card import BUFFER
from device.buttons import DEBOUNCE_SECONDS
from engine.wording.languages import LANGUAGES
from tests.bench.figure import Figure, compared, spread
from tests.running import RunningBox, wait_until

DEPENDENCIES = (
    "a2wsgi, anyascii, click, filelock, flask, gpiozero, h11, ifaddr, luma.oled.device, msgspec, PIL.Image, "
    "nacl.public, platformdirs, pygame, pyttsx3, regex, segno, uvicorn"
)
ROOT = Path(__file__).parents[2]
IDLE_SECONDS = 30
PRESSES = 40


def figures(machine):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        programs = install(folder / "venv")
        if not machine.tenth:
            yield start_up(programs, folder / "start")
            yield from twenty_phones(audible_box(programs, folder / "party"))
            yield every_language(audible_box(programs, folder / "languages"))
        yield from presses(machine, audible_box(programs, folder / "presses", "disk"))


def install(home):
    """As a user has it. Our dependencies import several development packages if they find them."""
    venv.create(home, with_pip=True)
    pip = [home / "bin" / "pip", "install", "--constraint", ROOT / "requirements-dev.txt", ROOT]
    subprocess.run(pip, check=True, capture_output=True)
    return home / "bin"


def audible_box(programs, folder, driver="dummy"):
    env = {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(folder / "heard.raw")}
    return RunningBox(folder, mute=False, env=env, command=[str(programs / "duskbox")])


def start_up(programs, folder):
    ours, theirs = [], []
    for _ in range(7):
        box, started = audible_box(programs, folder), time.perf_counter()
        with box:
            box.panel.view()
            ours.append(time.perf_counter() - started)
        started = time.perf_counter()
        subprocess.run([programs / "python", "-c", f"import {DEPENDENCIES}"], check=True, capture_output=True)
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


def twenty_phones(box):
    with ExitStack() as stack:
        stack.enter_context(box)
        phones = box.seat(20)
        for phone in phones:
            stack.callback(phone.listen().close)
        yield peak_memory(box, "Memory, 20 phones, a new box's first lobby", seconds=20, megabytes=100)
        time.sleep(40)
        wait_until_settled(box)
        yield from _idling(box)
        box.press()
        for phone in phones:
            phone.answer()
        yield peak_memory(box, "Memory, 20 phones, in play", seconds=60, megabytes=90)


def every_language(box):
    """From a new box's lobby, through the first night, whose calls are said in them all."""
    with ExitStack() as stack:
        stack.enter_context(box)
        phones = box.seat(20)
        for phone, language in zip(phones, itertools.cycle(LANGUAGES)):
            phone.post("/api/seat", language=language)
            stack.callback(phone.listen().close)

        def deal():
            box.press()
            for phone in phones:
                phone.answer()

        figure = peak_memory(
            box,
            f"Memory, 20 phones in {len(LANGUAGES)} languages",
            seconds=120,
            megabytes=100,
            after_30_seconds=deal,
        )
        assert box.table()["phase"] in ("night", "day")
        return figure


def _idling(box):
    process = psutil.Process(box.process.pid)
    cpu, written = sum(process.cpu_times()[:4]), _disk_writes(box)
    time.sleep(IDLE_SECONDS)
    share = (sum(process.cpu_times()[:4]) - cpu) / IDLE_SECONDS
    yield Figure("Idle in the lobby, 20 phones", f"{share:.2%} of a core", "", "under 1%", share < 0.01)
    quiet = _disk_writes(box) == written
    yield Figure("Disk writes while idle", "none" if quiet else "some", "", "none", quiet)


def peak_memory(box, what, seconds, megabytes, after_30_seconds=lambda: None):
    """The box's resident pages, and those that its children alone have: shared libraries count once."""
    meanwhile = threading.Timer(min(30, seconds), after_30_seconds)
    meanwhile.start()
    peak, alone, added_up, deadline = 0, 0, 0, time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(psutil.NoSuchProcess):
            main, *children = family(box)
            # Between fork and exec, a child is the box itself over again.
            others = [child.memory_full_info() for child in children if child.cmdline() != main.cmdline()]
            resident = main.memory_info().rss / 1e6
            alone = max(alone, resident)
            peak = max(peak, resident + sum(other.uss for other in others) / 1e6)
            added_up = max(added_up, resident + sum(other.rss for other in others) / 1e6)
        time.sleep(0.05)
    meanwhile.join()
    return Figure(
        what,
        f"{peak:.0f} MB at most",
        f"box {alone:.0f}, each RSS added {added_up:.0f}",
        f"{megabytes} MB",
        peak <= megabytes,
    )


def presses(machine, box):
    """Timed from before the HTTP request that drives the pin, so each figure is an upper bound."""
    with box, machine.holding(box.process.pid):
        heard = wait_until(lambda: (raw := box.folder / "heard.raw").exists() and raw.open("rb"))
        with heard:
            sound, screen = [], []
            for _ in range(PRESSES):
                _await_silence(heard)
                sound.append(_time_to_sound(box, heard))
                shown = box.panel.get("/box/screen.png")
                screen.append(
                    _time_press(box, lambda shown=shown: box.panel.get("/box/screen.png") != shown)[0]
                )
    for what, times in (("sound", sound), ("the OLED", screen)):
        total = [seconds + DEBOUNCE_SECONDS for seconds in times]
        yield Figure(
            f"A button's release to {what}",
            spread(total),
            "20 ms of it is debounce",
            "50 ms",
            statistics.median(total) <= 0.05,
        )


def _time_to_sound(box, heard):
    seconds, audio = _time_press(box, lambda: heard.read().lstrip(b"\0"))
    # The file is written four buffers at a time, when a fifth is mixed. SDL mixes one every whole 11 ms.
    mixed_since = (len(audio) - 1) // (2 * BUFFER) + 1
    return seconds - mixed_since * (1000 * BUFFER // sounds.RATE) / 1000 + BUFFER / sounds.RATE


def _await_silence(heard):
    def silent():
        heard.read()
        time.sleep(0.6)
        return not heard.read().strip(b"\0")

    wait_until(silent)


def _time_press(box, noticed):
    started = time.perf_counter()
    box.press("select")
    while not (sign := noticed()):
        assert time.perf_counter() - started < 10, "The press had no effect."
        time.sleep(0.0005)
    return time.perf_counter() - started, sign
