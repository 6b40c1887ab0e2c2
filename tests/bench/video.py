"""The video call, through Caddy, between network namespaces."""

import json
import re
import signal
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.bench.appliance import family, peak_memory
from tests.bench.figure import Figure
from tests.bench.films import write_face
from tests.browser.phones import LARGE
from tests.engine.playing import NAMES
from tests.remote.guests import COLOURS, Browsers, until, wait_for
from tests.remote.internet import OUTSIDE_PORT, internet

SECONDS = 10
# What the page gives each of eleven links. The measured seat has to come to the same.
LIMITS_OF_TWELVE = {"maxBitrate": 77_273, "maxFramerate": 12}
# Resolves to the time at which so many tiles have a live picture.
_FACES_BACK = """(count) => new Promise((resolve) => {
    const timer = setInterval(() => {
        const videos = [...document.querySelectorAll(".face:not(.own) video.live")];
        if (videos.filter((video) => video.readyState > 1).length < count) return;
        clearInterval(timer);
        resolve(Date.now());
    }, 20);
})"""
_SENDING_STOPS = """() => new Promise((resolve) => {
    setInterval(() => spy.isSending("audio") || spy.isSending("video") || resolve(Date.now()), 20);
})"""


def figures(machine):
    try:
        yield from five()
        yield from twelve()
    except pytest.skip.Exception as reason:
        yield Figure("The video call", f"skipped: {reason}")


@contextmanager
def _online(**options):
    with tempfile.TemporaryDirectory() as folder, internet(Path(folder)) as net:
        net.start_box(**options)
        yield net, Browsers(net)


def five():
    """A whole mesh. Its cameras are small, since two cores have to encode all twenty pictures."""
    with _online(speed=2) as (net, browsers):
        film = write_face(net.folder / "small.y4m", COLOURS[0], (96, 72), rate=10)
        *early, last = guests = [browsers.guest(browsers.launch(film=film)) for _ in range(5)]
        for guest, name in zip(early, NAMES, strict=False):
            guest.arrive(name).tap("Turn on camera")
        last.arrive("Zed")
        last.page.evaluate("addEventListener('click', () => (spy.tapped = Date.now()), { capture: true })")
        for guest in guests:
            guest.page.evaluate(f"void (spy.back = ({_FACES_BACK})(4))")
        last.tap("Turn on camera")
        seconds = (max(guest.spy("back") for guest in guests) - last.spy("tapped")) / 1000
        yield Figure(
            "From the tap on the camera to all faces, five", f"{seconds:.2f} s", "", "3 s", seconds <= 3
        )

        guests[0].request(
            "/api/setup", game="werewolf", settings={"first_night": "peaceful", "doctor": 0, "seer": 0}
        )
        guests[0].tap("Deal")
        for guest in guests:
            guest.tap("Got it")
        wait_for("night", guests)
        for guest in guests:
            until(lambda guest=guest: not guest.spy("tiles()"))
            guest.page.evaluate(f"void (spy.back = ({_FACES_BACK})(4))")
        seconds = (max(guest.spy("back") for guest in guests) - min(g.spy("dawnAt") for g in guests)) / 1000
        yield Figure("From dawn to all faces, five", f"{seconds:.2f} s", "", "1 s", seconds <= 1)

        last.page.evaluate(f"void (spy.stopped = ({_SENDING_STOPS})())")
        net.box.process.send_signal(signal.SIGSTOP)
        frozen = time.time()
        seconds = last.spy("stopped") / 1000 - frozen
        net.box.process.send_signal(signal.SIGCONT)
        yield Figure(
            "From a frozen box to a page sending nothing",
            f"{seconds:.2f} s",
            "",
            "2 s and a beat",
            seconds <= 2.25,
        )


def gather_twelve(net, browsers, viewport=LARGE):
    """Only the first seat's links are made, and it never stops talking.

    The other eleven share a browser and play nothing, and only one of them has a microphone.
    """
    own = browsers.launch(
        film=write_face(net.folder / "own.y4m", COLOURS[0], (480, 360)), seconds_between_words=0
    )
    others = browsers.launch(film=write_face(net.folder / "others.y4m", (120, 150, 170), (212, 160)))
    seat = browsers.guest(own, viewport=viewport).arrive(NAMES[0])
    rest = []
    for name in NAMES[1:12]:
        rest.append(browsers.guest(others, permissions=["camera"] if rest else ["camera", "microphone"]))
        rest[-1].context.add_init_script(_as_a_peer_of(seat))
        rest[-1].arrive(name)
    return seat, rest


def twelve():
    with _online(mute=False) as (net, browsers):
        seat, rest = gather_twelve(net, browsers)
        net.server.run("nft", "add chain inet homes input { type filter hook input priority 0; }")
        for side in ("sport", "dport"):
            net.server.run("nft", f"add rule inet homes input tcp {side} {OUTSIDE_PORT} counter")
        for guest in [*rest, seat]:
            guest.tap("Turn on camera")
            guest.page.evaluate("document.body.hidden = Boolean(spy.onlyPeer)")
        until(lambda: len(seat.spy("tiles()")) == 11)
        assert LIMITS_OF_TWELVE.items() <= seat.spy("encoding").items()
        # Meanwhile the encoders come to use all that they are allowed.
        memory = peak_memory(net.box, "The box, with twelve remote seats", SECONDS, 100)
        with _rendering_held(net.box):
            before, start = _counters(net, seat), time.monotonic()
            time.sleep(SECONDS)
            after, elapsed = _counters(net, seat), time.monotonic() - start
        sent, through_box, *frames = ((now - then) / elapsed for now, then in zip(after, before, strict=True))
        only = "one seat's links only"
        yield Figure(
            "Upload of a seat, twelve cameras",
            f"{sent / 125_000:.2f} Mbit/s",
            only,
            "1.5 Mbit/s",
            sent <= 187_500,
        )
        yield Figure(
            "Slowest of its eleven tiles",
            f"{min(frames):.1f} frames/s",
            only,
            "10 frames/s",
            min(frames) >= 10,
        )
        yield memory
        has_udp = bool(psutil.Process(net.box.process.pid).net_connections("udp"))
        # One picture alone would be more than half of this.
        met = not has_udp and through_box < 2 * sent / 11
        yield Figure(
            "Through the box, all twelve seats", f"{through_box / 125:.0f} kbit/s", "", "no video", met
        )
        yield _past_twelve(browsers, seat, rest[-1])


@contextmanager
def _rendering_held(box):
    """The narrator renders its script ahead, which would take a core from the browsers for many minutes."""
    _, *workers = family(box)
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()


def _past_twelve(browsers, seat, like):
    """A thirteenth camera comes on, and the seat mutes itself and then speaks again."""
    extra = browsers.guest(like.context.browser, permissions=["camera"])
    extra.context.add_init_script(_as_a_peer_of(seat))
    extra.arrive("Zed").tap("Turn on camera")
    seat.tap("Mute")
    until(lambda: not seat.spy("isSending('video')"))
    start = time.monotonic()
    seat.tap("Unmute")
    until(lambda: seat.spy("isSending('video')"))
    return Figure("Thirteen cameras: from speaking to on show", f"{time.monotonic() - start:.2f} s")


def _as_a_peer_of(seat):
    return f"spy.onlyPeer = '{seat.id}'; spy.limits = {json.dumps(LIMITS_OF_TWELVE)}"


def _counters(net, seat):
    """Bytes that the seat has put on the wire, bytes through the outside door, and each tile's frames."""
    link = net.server.run("ip", "-s", "link", "show", seat.home.link).decode()
    sent = int(re.search(r"RX:.*\n\s*(\d+)", link)[1])
    through_box = sum(map(int, re.findall(rb"bytes (\d+)", net.server.run("nft", "list ruleset"))))
    return sent, through_box, *(tile["frames"] for _, tile in sorted(seat.spy("tiles()").items()))
