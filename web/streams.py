"""Server-sent events. A stream is a coroutine, and gets a message only when its own view changes.

Everything here runs on the server's event loop.
"""

import asyncio
import time
from abc import ABC, abstractmethod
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


class Stream(ABC):
    """What is on its way to one phone."""

    def __init__(self, key: str, language: str | None) -> None:
        self.key = key
        # For as long as the phone has no seat. None is the box's own.
        self.language = language
        # Which of the two allowances it counts against.
        self.seated = False
        self.ended = False
        self._unsent: list[bytes] = []
        self._wake = asyncio.Event()

    @abstractmethod
    def follow(self, snapshot: Snapshot, now: float) -> None:
        """Sends whatever has changed for this phone."""

    def push(self, topic: str, content: object, *, at_once: bool) -> None:  # noqa: B027
        """A script's stream holds nothing but views."""

    def send(self, message: bytes) -> None:
        self._unsent.append(message)
        self._wake.set()

    def end(self) -> None:
        self.ended = True
        self._wake.set()

    def on_closed(self) -> None:
        self.end()

    def response(self) -> EventStream:
        response = EventStream(self._messages())
        response.call_on_close(self.on_closed)
        return response

    async def _messages(self) -> AsyncIterator[bytes]:
        while self._unsent or not self.ended:
            await self._wake.wait()
            self._wake.clear()
            # In a burst, all that has piled up goes out in one write.
            unsent, self._unsent = self._unsent, []
            yield b"".join(unsent)


class _PlainStream(Stream):
    def __init__(self, key: str, language: str | None) -> None:
        super().__init__(key, language)
        self._latest: View | None = None
        self._expires = time.monotonic() + LIFETIME_SECONDS
        self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)

    def follow(self, snapshot: Snapshot, now: float) -> None:
        if (view := snapshot.view(self.key, self.language)) != self._latest:
            self._latest = view
            self.send(b"data: %b\n\n" % view.json(now))

    def end(self) -> None:
        self._next_ping.cancel()
        super().end()

    def _ping(self) -> None:
        if time.monotonic() >= self._expires:
            self.end()
        else:
            self.send(b"event: ping\ndata: {}\n\n")
            self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)


class Streams:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._open: list[Stream] = []

    def publish(self, snapshot: Snapshot) -> None:
        self.snapshot, now = snapshot, time.monotonic()
        for stream in self.still_open():
            # A page keeps its stream when it takes a seat.
            stream.seated |= stream.key in snapshot.own
            stream.language = snapshot.languages.get(stream.key, stream.language)
            stream.follow(snapshot, now)

    def push(self, key: str, topic: str, content: object, *, at_once: bool = False) -> None:
        """Sends a private message to the open pages of one phone, where `onMessage(topic, ...)` gets it.

        In a game it waits for the beat. With `at_once` it doesn't, so a listener sees its moment and size.
        """
        for stream in self.still_open():
            if stream.key == key:
                stream.push(topic, content, at_once=at_once)

    def open(self, key: str, language: str | None) -> EventStream:
        stream = _PlainStream(key, language)
        self.admit(stream)
        return stream.response()

    def admit(self, stream: Stream) -> None:
        """Sends it the present view, and then every change."""
        stream.seated = stream.key in self.snapshot.own
        self._make_room_for(stream)
        self._open.append(stream)
        stream.follow(self.snapshot, time.monotonic())

    def still_open(self) -> list[Stream]:
        self._open = [stream for stream in self._open if not stream.ended]
        return self._open

    def close(self) -> None:
        for stream in self.still_open():
            stream.end()

    def _make_room_for(self, new: Stream) -> None:
        peers = [stream for stream in self.still_open() if stream.seated == new.seated]
        own = [stream for stream in peers if stream.key == new.key]
        if new.seated and len(own) >= MAX_STREAMS_A_SEAT:
            # The oldest is the most likely to have been dropped without the box being told.
            own[0].end()
        elif len(peers) >= (MAX_SEATED_STREAMS if new.seated else MAX_SEATLESS_STREAMS):
            if not new.seated:
                new.end()
                raise TooFast("http.too_many_streams")
            # There are fewer seats than streams, so this is never a seat's only one.
            held = Counter(stream.key for stream in peers)
            max(peers, key=lambda old: (old.key not in self.snapshot.own, held[old.key])).end()
