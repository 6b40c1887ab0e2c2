"""Server-sent events. A stream is a coroutine, and gets a message only when its own view changes.

Everything here runs on the server's event loop.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable

from engine.rules.refusals import TooFast
from engine.views.snapshot import Snapshot, View

MAX_STREAMS_A_SEAT = 4
# Seats and watchers have an allowance each, so that a crowd of watchers can never shut a player out.
MAX_SEATED_STREAMS = 160
MAX_SEATLESS_STREAMS = 128
MAX_UNREAD_BYTES = 256 * 1024
PING_SECONDS = 10
# A stream whose phone has gone unnoticed is ended by then at the latest. A live phone just reconnects.
LIFETIME_SECONDS = 15 * 60


class Stream(ABC):
    """What is on its way to one phone."""

    def __init__(self, key: str, language: str | None) -> None:
        self.key = key
        # For as long as the phone has no seat. None is the box's own.
        self.language = language
        # Which of the two allowances it counts against.
        self.seated = False
        self.ended = False
        self.on_closed: Callable[[], None] = lambda: None
        self._unsent = bytearray()
        self._wake = asyncio.Event()

    @abstractmethod
    def follow(self, snapshot: Snapshot, now: float) -> None:
        """Sends whatever has changed for this phone."""

    def push(self, topic: str, content: object, *, at_once: bool) -> None:  # noqa: B027
        """A script's stream holds nothing but views."""

    def send(self, message: bytes) -> None:
        if self.ended:
            return
        self._unsent += message
        self._wake.set()
        if len(self._unsent) > MAX_UNREAD_BYTES:
            # The phone has fallen too far behind. A live one just reconnects.
            self._unsent.clear()
            self.end()

    def end(self) -> None:
        """The box sends nothing more. What it has sent already may still be taken."""
        self.ended = True
        self._wake.set()

    def close(self) -> None:
        """Nobody will take any more."""
        self.end()
        self.on_closed()

    async def take(self) -> bytes:
        """All that has piled up, so that a burst goes out in one write. Empty once there will be no more."""
        while not (self._unsent or self.ended):
            self._wake.clear()
            await self._wake.wait()
        taken = bytes(self._unsent)
        self._unsent.clear()
        return taken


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
            self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)
            self.send(b"event: ping\ndata: {}\n\n")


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

    def open(self, key: str, language: str | None) -> Stream:
        stream = _PlainStream(key, language)
        self.admit(stream)
        return stream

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
