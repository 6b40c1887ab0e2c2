"""Server-sent events. A stream gets a message only when its own view changes, and holds one thread."""

import queue
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator

from werkzeug.exceptions import TooManyRequests

from engine.runtime.moderator import Outcome
from engine.views.snapshot import Snapshot, View

MAX_STREAMS_A_SEAT = 4
# Seats and watchers have an allowance each, so that a crowd of watchers can never shut a player out.
MAX_SEATED_STREAMS = 160
MAX_SEATLESS_STREAMS = 128
PING_SECONDS = 10
# A phone that has stopped reading gives its thread back by then at the latest. A live one just reconnects.
LIFETIME_SECONDS = 15 * 60
# A stream this far behind is ended; on reconnecting it gets the newest view.
_MAX_BACKLOG = 256
# Counts ended streams too, until their threads are back.
MAX_STREAM_THREADS = MAX_SEATED_STREAMS + MAX_SEATLESS_STREAMS + 32
_CROWDED = "Too many screens are watching this table. Close one, and try again."


class _Stream:
    def __init__(self, key: str, seated: bool, view: View, hung_up: Callable[[], bool]) -> None:
        self.key, self.seated, self.latest, self.hung_up = key, seated, view, hung_up
        self.pending: queue.SimpleQueue[View | None] = queue.SimpleQueue()
        self.pending.put(view)


class Streams:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._lock = threading.Lock()
        self._open: list[_Stream] = []
        self._threads_held = 0
        # Told how many threads streams hold, whenever that changes.
        self.on_threads_held: Callable[[int], None] = lambda held: None

    def publish(self, outcome: Outcome) -> None:
        with self._lock:
            snapshot = self._snapshot = outcome.snapshot
            for stream in list(self._open):
                view = snapshot.view(stream.key)
                if stream.pending.qsize() > _MAX_BACKLOG:
                    self._end(stream)
                elif view != stream.latest:
                    stream.latest = view
                    stream.pending.put(view)

    def open(self, key: str, hung_up: Callable[[], bool]) -> tuple[Iterator[bytes], Callable[[], None]]:
        """The stream's bytes, and what to call when the response is closed."""
        with self._lock:
            stream = _Stream(key, key in self._snapshot.own, self._snapshot.view(key), hung_up)
            self._make_room_for(stream)
            self._open.append(stream)
            self._threads_held += 1
            self.on_threads_held(self._threads_held)
        return _messages(stream), lambda: self._release(stream)

    def close(self) -> None:
        with self._lock:
            for stream in list(self._open):
                self._end(stream)

    def _make_room_for(self, new: _Stream) -> None:
        for stream in [stream for stream in self._open if stream.hung_up()]:
            self._end(stream)
        if self._threads_held >= MAX_STREAM_THREADS:
            raise TooManyRequests(_CROWDED)
        peers = [stream for stream in self._open if stream.seated == new.seated]
        own = [stream for stream in peers if stream.key == new.key]
        if new.seated and len(own) >= MAX_STREAMS_A_SEAT:
            # The oldest is most likely one that died with no goodbye.
            self._end(own[0])
        elif len(peers) >= (MAX_SEATED_STREAMS if new.seated else MAX_SEATLESS_STREAMS):
            if not new.seated:
                raise TooManyRequests(_CROWDED)
            # There are fewer seats than streams, so this is never a seat's only one.
            held = Counter(stream.key for stream in peers)
            self._end(max(peers, key=lambda old: (old.key not in self._snapshot.own, held[old.key])))

    def _release(self, stream: _Stream) -> None:
        with self._lock:
            self._threads_held -= 1
            self.on_threads_held(self._threads_held)
            if stream in self._open:
                self._open.remove(stream)

    def _end(self, stream: _Stream) -> None:
        self._open.remove(stream)
        stream.pending.put(None)


def _messages(stream: _Stream) -> Iterator[bytes]:
    started = time.monotonic()
    next_ping = started + PING_SECONDS
    while not stream.hung_up() and next_ping - started <= LIFETIME_SECONDS:
        try:
            view = stream.pending.get(timeout=max(0, next_ping - time.monotonic()))
        except queue.Empty:
            next_ping = time.monotonic() + PING_SECONDS
            yield b"event: ping\ndata: {}\n\n"
            continue
        # In a burst, all that has piled up goes out in one write.
        views = [view, *(stream.pending.get() for _ in range(stream.pending.qsize()))]
        now = time.monotonic()
        yield b"".join(b"data: %b\n\n" % view.json(now) for view in views if view)
        if views[-1] is None:
            return
