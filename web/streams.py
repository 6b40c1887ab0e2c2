"""Server-sent events. A stream is a coroutine, and gets a message only when its own view changes.

Everything here runs on the server's event loop.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator

from flask import Response

from engine.rules.refusals import TooFast
from engine.views.snapshot import Snapshot, View

MAX_STREAMS_A_SEAT = 4
# Seats and watchers have an allowance each, so that a crowd of watchers can never shut a player out.
MAX_SEATED_STREAMS = 160
MAX_SEATLESS_STREAMS = 128
PING_SECONDS = 10
# A stream whose phone has gone unnoticed is ended by then at the latest. A live phone just reconnects.
LIFETIME_SECONDS = 15 * 60


class EventStream(Response):
    """A response whose body is `messages`. They must come to an end once it is closed."""

    automatically_set_content_length = False

    def __init__(self, messages: AsyncIterator[bytes]) -> None:
        # Without this header, nginx holds messages back until its buffer is full.
        super().__init__(mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
        self.messages = messages


class _Stream:
    def __init__(self, key: str, seated: bool, view: View) -> None:
        self.key, self.seated, self.latest = key, seated, view
        self._unsent: list[bytes] = []
        self._wake = asyncio.Event()
        self._ended = False
        self._expires = time.monotonic() + LIFETIME_SECONDS
        self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)
        self.show(view, time.monotonic())

    def show(self, view: View, now: float) -> None:
        self.latest = view
        self._send(b"data: %b\n\n" % view.json(now))

    def end(self) -> None:
        self._ended = True
        self._next_ping.cancel()
        self._wake.set()

    async def messages(self) -> AsyncIterator[bytes]:
        while self._unsent or not self._ended:
            await self._wake.wait()
            self._wake.clear()
            # In a burst, all that has piled up goes out in one write.
            unsent, self._unsent = self._unsent, []
            yield b"".join(unsent)

    def _ping(self) -> None:
        if time.monotonic() >= self._expires:
            self.end()
        else:
            self._send(b"event: ping\ndata: {}\n\n")
            self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)

    def _send(self, message: bytes) -> None:
        self._unsent.append(message)
        self._wake.set()


class Streams:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._open: list[_Stream] = []

    def publish(self, snapshot: Snapshot) -> None:
        self._snapshot, now = snapshot, time.monotonic()
        for stream in self._open:
            if (view := snapshot.view(stream.key)) != stream.latest:
                stream.show(view, now)

    def open(self, key: str) -> EventStream:
        seated = key in self._snapshot.own
        self._make_room_for(key, seated)
        stream = _Stream(key, seated, self._snapshot.view(key))
        self._open.append(stream)
        response = EventStream(stream.messages())
        response.call_on_close(lambda: self._end(stream))
        return response

    def close(self) -> None:
        for stream in list(self._open):
            self._end(stream)

    def _make_room_for(self, key: str, seated: bool) -> None:
        peers = [stream for stream in self._open if stream.seated == seated]
        own = [stream for stream in peers if stream.key == key]
        if seated and len(own) >= MAX_STREAMS_A_SEAT:
            # The oldest is the most likely to have been dropped without the box being told.
            self._end(own[0])
        elif len(peers) >= (MAX_SEATED_STREAMS if seated else MAX_SEATLESS_STREAMS):
            if not seated:
                raise TooFast("http.too_many_streams")
            # There are fewer seats than streams, so this is never a seat's only one.
            held = Counter(stream.key for stream in peers)
            self._end(max(peers, key=lambda old: (old.key not in self._snapshot.own, held[old.key])))

    def _end(self, stream: _Stream) -> None:
        if stream in self._open:
            self._open.remove(stream)
            stream.end()
