"""Many sealed phones on raw sockets in one thread. Each opens every frame, and keeps the beat."""

import itertools
import json
import selectors
import time
from contextlib import suppress

from nacl.public import PrivateKey

from tests.bench.crowd import connect, http_request
from tests.sealing import PAGE_KEY, REPLY_NOW, Channel, opening, request_line


class _Page:
    def __init__(self, port, token):
        self.token, self.stream, self.poster = token, connect(port), connect(port)
        self._keys = PAGE_KEY, PrivateKey.generate()
        self.stream.sendall(
            http_request("POST /api/sealed", token, json.dumps(opening(*self._keys)).encode())
        )
        self.channel, self._unread, self.frames = None, b"", []

    def message(self, **lanes):
        return http_request(f"POST {self.channel.path}", self.token, self.channel.seal(**lanes))

    def read(self):
        chunk = self.stream.recv(1 << 20)
        assert chunk, "A stream ended."
        *events, self._unread = (self._unread + chunk).split(b"\n\n")
        for event in (event.rpartition(b"data: ")[2] for event in events):
            if self.channel:
                self.frames.append(self.channel.open(event))
            else:
                self.channel = Channel(event.decode(), *self._keys)
            if not self.frames or self.frames[-1][0] & REPLY_NOW:
                self.poster.sendall(self.message())


class SealedCrowd:
    """It has the methods of `Crowd`. Each cookie's seat is taken over by its page."""

    def __init__(self, port, tokens):
        self._pages, self._selector = (
            {token: _Page(port, token) for token in tokens},
            selectors.DefaultSelector(),
        )
        self._numbers = itertools.count(1)
        for page in self._pages.values():
            self._selector.register(page.stream, selectors.EVENT_READ, page)
        self._await_everywhere(b'"table":')

    def time_votes(self, votes, proof):
        """Seconds from sealing the votes until each phone has opened a frame with `proof`."""
        # What piled up while the other server had its turn is read first. Then the votes go at a moment that
        # owes nothing to the beat, so that some of them meet it, as at a real table.
        self._listen_until(time.perf_counter() + 0.04 + next(self._numbers) * 0.618 % 1 * 0.25)
        started = time.perf_counter()
        for token, body in votes.items():
            page, line = self._pages[token], request_line(next(self._numbers), "POST", "/api/act", body)
            page.poster.sendall(page.message(at_once=line))
        self._await_everywhere(proof)
        return time.perf_counter() - started

    def _listen_until(self, deadline):
        while (left := deadline - time.perf_counter()) > 0:
            for key, _ in self._selector.select(left):
                key.data.read()
        for page in self._pages.values():
            page.frames[:] = page.frames[-1:]
            page.poster.setblocking(False)
            with suppress(BlockingIOError):
                assert b"HTTP/1.1 4" not in page.poster.recv(1 << 20), "A message was refused."
            page.poster.settimeout(60)

    def _await_everywhere(self, proof):
        waiting, deadline = set(self._pages.values()), time.monotonic() + 30
        while waiting:
            assert time.monotonic() < deadline, f"{len(waiting)} phones never saw {proof}."
            for key, _ in self._selector.select(1):
                known = len(key.data.frames)
                key.data.read()
                if any(proof in frame for frame in key.data.frames[known:]):
                    waiting.discard(key.data)

    def close(self):
        for page in self._pages.values():
            page.stream.close()
            page.poster.close()
        self._selector.close()
