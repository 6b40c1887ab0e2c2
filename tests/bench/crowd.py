"""Many phones on raw sockets in one thread, so that the client adds as little as it can to a timing."""

import json
import selectors
import socket
import time

from web.exchange.identity import COOKIE


class Crowd:
    """A phone is its cookie; a watcher's is empty."""

    def __init__(self, port, tokens):
        self._selector = selectors.DefaultSelector()
        self._posters = {token: connect(port) for token in tokens if token}
        self._streams = [connect(port) for _ in tokens]
        for stream, token in zip(self._streams, tokens, strict=True):
            stream.sendall(http_request("GET /api/events", token))
            self._selector.register(stream, selectors.EVENT_READ)
        self._await_everywhere(b"data: ")

    def time_votes(self, votes, proof):
        """Seconds from sending the votes, by cookie, until each stream has a whole message with `proof`."""
        requests = [
            (self._posters[token], http_request("POST /api/act", token, json.dumps(body).encode()))
            for token, body in votes.items()
        ]
        # Long enough for the other server to finish its turn, drawing the OLED included.
        while ready := self._selector.select(0.04):
            for key, _ in ready:
                assert key.fileobj.recv(1 << 20), "A stream ended."
        started = time.perf_counter()
        for poster, request in requests:
            poster.sendall(request)
        self._await_everywhere(proof)
        elapsed = time.perf_counter() - started
        for poster, _ in requests:
            answer = b""
            while not answer.rstrip().endswith(b"}"):
                chunk = poster.recv(65536)
                assert chunk, "The server hung up on a voter."
                answer += chunk
            assert answer.startswith(b"HTTP/1.1 200"), answer
        return elapsed

    def _await_everywhere(self, proof):
        # Pings keep a stream busy for ever, so the wait as a whole is limited.
        waiting, deadline = dict.fromkeys(self._streams, b""), time.monotonic() + 30
        while waiting:
            ready = self._selector.select(30)
            assert ready and time.monotonic() < deadline, f"{len(waiting)} phones never saw {proof}."
            for key, _ in ready:
                chunk = key.fileobj.recv(1 << 20)
                assert chunk, "A stream ended."
                if key.fileobj in waiting:
                    seen = waiting[key.fileobj] + chunk
                    if (found := seen.find(proof)) >= 0 and seen.find(b"\n\n", found) >= 0:
                        del waiting[key.fileobj]
                    else:
                        waiting[key.fileobj] = seen.rpartition(b"\n\n")[2]

    def close(self):
        for connection in (*self._streams, *self._posters.values()):
            connection.close()
        self._selector.close()


def connect(port):
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def http_request(line, token, content=b""):
    headers = f"Host: localhost\r\nCookie: {COOKIE}={token}\r\nContent-Type: application/json\r\n"
    return f"{line} HTTP/1.1\r\n{headers}Content-Length: {len(content)}\r\n\r\n".encode() + content
