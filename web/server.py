"""The app on uvicorn, in a thread of its own."""

import asyncio
import logging
import resource
import socket
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import cast

import uvicorn
from flask import Request

from engine.runtime.loop import Loop
from engine.views.outcome import Outcome
from web.app import create_app
from web.asgi import FlaskOnAsgi, header_variables
from web.asking import Asker
from web.errors import error_response
from web.front_panel import Hardware
from web.guards import add_headers
from web.identity import language_of
from web.limits import IDLE_SECONDS, Headers, Limited
from web.streams import Streams

# For the views that may block: pages, QR codes, the log and the front panel's buttons.
_WORKER_THREADS = 3
_BACKLOG = 512
# Every connection, and those of a rush that are accepted before any is evicted.
_OPEN_FILES = 4096
# A phone that vanishes, or stops reading, does not close its connection. The kernel does, after this long.
_UNACKNOWLEDGED_SECONDS = 30
# Left alone, the kernel would hold megabytes of old views for each such phone.
_SEND_BUFFER_BYTES = 64 * 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_SECONDS * 1000)
    return listener


class Server:
    def __init__(self, listener: socket.socket, loop: Loop, hardware: Hardware) -> None:
        self._listener, self._loop = listener, loop
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self.event_loop = self._runner.get_loop()
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)
        self._streams = Streams(loop.outcome.snapshot)
        self._connections: set[Limited] = set()
        loop.listeners.append(self._publish)
        # Uvicorn reports requests and dropped connections, which would tell the log who acts and who sleeps.
        for name in ("uvicorn.access", "uvicorn.error"):
            logging.getLogger(name).disabled = True
        self.asker = Asker(loop)
        app = FlaskOnAsgi(create_app(loop, self._streams, hardware, self.asker))
        self._uvicorn = self.uvicorn_for(app, self._connections)

    def uvicorn_for(self, app: Callable[..., Awaitable[None]], connections: set[Limited]) -> uvicorn.Server:
        """Each listener has its own connections, so a crowd at one can't push anybody out of another."""
        config = uvicorn.Config(
            app,
            http=cast(type[asyncio.Protocol], partial(Limited, connections, self._refusal)),
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            # Anyone can send X-Forwarded-For, and so claim to be the box's own computer.
            proxy_headers=False,
            server_header=False,
            backlog=_BACKLOG,
            # `Limited` ends idle connections first.
            timeout_keep_alive=2 * IDLE_SECONDS,
        )
        config.load()
        return uvicorn.Server(config)

    def start(self) -> None:
        _allow_open_files()
        self.event_loop.set_default_executor(_started_workers())
        self._thread.start()

    def stop(self) -> None:
        """Ends the streams, and does not wait for any phone."""
        self._loop.listeners.remove(self._publish)
        self.event_loop.call_soon_threadsafe(self._streams.close)
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self._thread.join(1)

    def _run(self) -> None:
        with self._runner:
            self._runner.run(self._serve())

    async def _serve(self) -> None:
        await self._uvicorn.serve([self._listener])
        for connection in list(self._connections):
            connection.hang_up()

    def _publish(self, outcome: Outcome) -> None:
        self.event_loop.call_soon_threadsafe(self._streams.publish, outcome.snapshot)

    def _refusal(self, status: int, headers: Headers) -> bytes:
        """The whole answer to a request that cannot be given to the app."""
        language = language_of(Request(header_variables(headers)), self._loop.outcome.snapshot)
        response = add_headers(error_response(status, language))
        response.headers["Connection"] = "close"
        return f"HTTP/1.1 {response.status}\r\n{response.headers}".encode() + response.get_data()


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _started_workers() -> ThreadPoolExecutor:
    """All are started now, so that the box has the same threads however busy it gets."""
    pool = ThreadPoolExecutor(_WORKER_THREADS, "web-worker")
    all_started = threading.Barrier(_WORKER_THREADS)
    for _ in range(_WORKER_THREADS):
        pool.submit(all_started.wait)
    return pool
