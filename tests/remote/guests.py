"""Remote guests: each home has a Chromium of its own, whose fake camera shows that home's colour."""

import math
import shlex
import shutil
import time
from array import array
from itertools import product
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect, sync_playwright

from device.audio import clips
from tests.browser.phones import _FLAGS, PATIENCE_MS, SMALL, Handset
from tests.remote.internet import NAME, OUTSIDE_PORT, PUBLIC_URL, SERVER

COLOURS = [colour for colour in product((40, 215), repeat=3) if len(set(colour)) > 1]
# Five calls have to fit two cores, so each browser has fewer processes, and wakes less often for its sound.
_THRIFT = [
    next(flag for flag in _FLAGS if flag.startswith("--disable-features"))
    + ",AudioServiceOutOfProcess,ChromeWideEchoCancellation",
    "--enable-features=NetworkServiceInProcess2,RunVideoCaptureServiceInBrowserProcess",
    "--in-process-gpu",
    "--audio-buffer-size=4096",
]
SPY = Path(__file__).with_name("spy.js")


def write_film(path, colour, size=(48, 32), rate=2):
    red, green, blue = colour
    luma = 0.299 * red + 0.587 * green + 0.114 * blue
    planes = (16 + luma * 219 / 255, 128 + (blue - luma) * 0.4957, 128 + (red - luma) * 0.6265)
    pixels = size[0] * size[1]
    frame = b"".join(
        bytes([round(value)]) * count
        for value, count in zip(planes, (pixels, pixels // 4, pixels // 4), strict=True)
    )
    path.write_bytes(b"YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg\n" % (*size, rate) + (b"FRAME\n" + frame) * 2)


def write_voice(path, seconds_apart):
    """A short tone, again and again. In the silence between, almost nothing is sent."""
    tone = array("h", (round(12_000 * math.sin(at / 6)) for at in range(clips.RATE // 8)))
    path.write_bytes(clips.to_wav(tone.tobytes() + bytes(2 * round(seconds_apart * clips.RATE))))


class Browsers:
    def __init__(self, net):
        self.net, self.guests, self._count = net, [], 0
        self._playwright = net.stack.enter_context(sync_playwright())
        expect.set_options(timeout=PATIENCE_MS)

    def launch(self, home=None, *, film=None, seconds_between_words=1, flags=()):
        """In a home of its own, unless one is given."""
        home, number = home or self.net.home(), self._count
        self._count += 1
        folder, colour = self.net.folder, COLOURS[number % len(COLOURS)]
        if not film:
            write_film(film := folder / f"camera{number}.y4m", colour)
        write_voice(voice := folder / f"voice{number}.wav", seconds_between_words)
        program = folder / f"chromium{number}"
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        program.write_text(f'#!/bin/sh\nexec {shlex.join([*home.network.enter, chromium])} "$@"\n')
        program.chmod(0o755)
        arguments = [
            *(
                flag
                for flag in _FLAGS
                if not flag.startswith(("--host-resolver-rules", "--disable-features"))
            ),
            *_THRIFT,
            f"--host-resolver-rules=MAP {NAME} {SERVER}, MAP * ~NOTFOUND, EXCLUDE {SERVER}",
            f"--ignore-certificate-errors-spki-list={self.net.trusted_key}",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={film}",
            f"--use-file-for-fake-audio-capture={voice}",
            *flags,
        ]
        browser = self._playwright.chromium.launch(executable_path=program, args=arguments)
        browser.home, browser.colour = home, colour
        self.net.stack.callback(browser.close)
        return browser

    def guest(self, browser=None, **options):
        self.guests.append(Guest(browser or self.launch(), self.net, **options))
        return self.guests[-1]

    def errors(self):
        return [error for guest in self.guests for error in guest.errors]


class Guest(Handset):
    def __init__(self, browser, net, permissions=("camera", "microphone"), **options):
        super().__init__(browser, 443, permissions=list(permissions), **{"viewport": SMALL} | options)
        self.net, self.home, self.colour, self.url = net, browser.home, browser.colour, PUBLIC_URL
        self.context.add_init_script(path=SPY)

    def arrive(self, name):
        self.page.goto(self.net.invite_url)
        self.join(name)
        self.name, self.id = name, self.spy("own.you.id")
        self.tap("Noted")
        return self

    def spy(self, expression):
        return self.page.evaluate(f"spy.{expression}")

    def request(self, path, **body):
        """Posts as this page would, from a script with its cookie and key."""
        self._box = SimpleNamespace(host="127.0.0.1", port=OUTSIDE_PORT)
        with self.twin() as twin:
            return twin.post(path, **body)

    def total(self, field):
        return sum(link[field] for link in self.spy("links()"))

    def face(self, other):
        return self.page.locator(f'[data-face="{other.id}"]')

    def tap_face(self, other):
        self.face(other).get_by_role("button").tap()

    def stop_getting_media(self):
        """Waits for a whole second in which no packet comes."""

        def is_quiet():
            before = self.total("packets")
            time.sleep(1)
            return self.total("packets") == before

        until(is_quiet)


def until(condition, seconds=PATIENCE_MS / 1000, describe=lambda: ""):
    """It asks seldom, since each question costs the browsers more than their tiny cameras do."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"It never happened. {describe()}"
        time.sleep(0.2)
    return value


def expect_call(wanted, heard=None):
    """Waits until each guest has decoded new frames and sound of just these others, in the right colours."""
    first, waiting, latest = {}, dict(wanted), {}

    def is_met(guest, others):
        tiles, voices = latest[guest.id] = guest.page.evaluate(
            "async () => [spy.tiles(), await spy.voices()]"
        )
        speakers = others if heard is None else heard
        if tiles.keys() != {other.id for other in others} or not voices.keys() <= {
            other.id for other in others
        }:
            first.pop(guest, None)
            return False
        old_tiles, old_voices = first.setdefault(guest, (tiles, voices))
        return all(
            tiles[other.id]["frames"] > old_tiles[other.id]["frames"]
            and all(abs(a - b) < 60 for a, b in zip(tiles[other.id]["colour"], other.colour, strict=True))
            for other in others
        ) and all(voices.get(other.id, 0) > old_voices.get(other.id, 0) for other in speakers)

    def are_all_met():
        for guest in [guest for guest, others in waiting.items() if is_met(guest, others)]:
            del waiting[guest]
        return not waiting

    until(are_all_met, describe=lambda: {guest.id: latest[guest.id] for guest in waiting})


def everyone_gets(audience, shown):
    expect_call({guest: [other for other in shown if other is not guest] for guest in audience})


def wait_for(phase, guests):
    for guest in guests:
        until(lambda guest=guest: guest.spy("table.phase") == phase)
