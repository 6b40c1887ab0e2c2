"""The limits on connections, which uvicorn does not have: no phone can hoard memory or keep others out.

They are kept on either side of uvicorn: by the sockets that it is given, and around the app that it calls.
"""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from web.server import proxies
from web.server.asgi import App, Message, Receive, Scope, Send
from web.server.proxies import Address

MAX_CONNECTIONS = 800
# What a connection may send ahead, while its earlier requests are being answered.
MAX_AHEAD_BYTES = 32 * 1024
IDLE_SECONDS = 60
# How long output may wait for a phone whose buffers are all full.
STUCK_SECONDS = 10
BACKLOG = 512
_READ_BYTES = 16 * 1024
# A phone that vanishes does not close its connection. The kernel does, after this long.
_UNACKNOWLEDGED_SECONDS = 30
# Left alone, the kernel would hold megabytes of old views for each such phone.
_SEND_BUFFER_BYTES = 64 * 1024


def listen(host: str, port: int) -> "Listener":
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = Listener(socket.create_server((host, port), family=family, backlog=BACKLOG))
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_SECONDS * 1000)
    return listener


class Listener(socket.socket):
    """Each has its own connections, so a crowd at one door can't push anybody out of another."""

    def __init__(self, plain: socket.socket) -> None:
        super().__init__(fileno=plain.detach())
        # By the addresses of the phone's end and the box's.
        self._connections: dict[tuple[Address, Address], _Connection] = {}

    def accept(self) -> tuple[socket.socket, Any]:
        plain, address = super().accept()
        if len(self._connections) >= MAX_CONNECTIONS:
            self._evict_one()
        ends = address[:2], plain.getsockname()[:2]
        self._connections[ends] = _Connection(plain, ends, self._forget)
        return self._connections[ends], address

    def watching(self, app: App) -> App:
        """The app, which now tells each connection when it is being answered."""

        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            if connection := self._connections.get((scope["client"], scope["server"])):
                await connection.serve(app, scope, receive, send)

        return watched

    def hang_up_on_all(self) -> None:
        for connection in list(self._connections.values()):
            connection.hang_up()

    def _forget(self, connection: "_Connection") -> None:
        if self._connections.get(connection.ends) is connection:
            del self._connections[connection.ends]

    def _evict_one(self) -> None:
        """Ends the longest idle connection of the address that has most, or failing that a busy one."""
        everyone = list(self._connections.values())
        candidates = [connection for connection in everyone if not connection.is_busy] or everyone
        held = Counter(connection.address for connection in candidates)
        min(candidates, key=lambda each: (-held[each.address], each.last_active)).hang_up()


class _Connection(socket.socket):
    def __init__(
        self, plain: socket.socket, ends: tuple[Address, Address], on_ended: Callable[["_Connection"], None]
    ) -> None:
        super().__init__(fileno=plain.detach())
        self.ends, self.address, self._on_ended = ends, ends[0][0], on_ended
        # A whole request is being answered. One that is only half sent does not count.
        self.is_busy = False
        self.last_active = time.monotonic()
        self._ahead = 0
        self._stuck_since: float | None = None
        self._has_ended = False
        self._check_later()

    async def serve(self, app: App, scope: Scope, receive: Receive, send: Send) -> None:
        async def watched_receive() -> Message:
            message = await receive()
            self.is_busy |= message["type"] == "http.request" and not message["more_body"]
            return message

        async def watched_send(message: Message) -> None:
            self._stuck_since = time.monotonic()
            await send(message)
            self._stuck_since = None
            # The next request may begin before this one's app has returned.
            if message["type"] == "http.response.body" and not message.get("more_body"):
                self.is_busy, self.last_active = False, time.monotonic()

        await app(scope | {proxies.SCOPE_KEY: lambda: self._is_a_services}, watched_receive, watched_send)

    def recv(self, size: int, flags: int = 0, /) -> bytes:
        """Between requests, uvicorn reads only once it has answered all that it holds."""
        data = b"" if self._has_ended else super().recv(min(size, _READ_BYTES), flags)
        self.last_active = time.monotonic()
        self._ahead = self._ahead + len(data) if self.is_busy else 0
        if self._ahead > MAX_AHEAD_BYTES:
            self.hang_up()
        return data

    def hang_up(self) -> None:
        """The event loop finds that the connection has ended, and closes it. A live phone just reconnects."""
        self._end()
        with suppress(OSError):
            self.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._end()
        super().close()

    @cached_property
    def _is_a_services(self) -> bool:
        return proxies.is_made_by_a_service(*self.ends)

    def _end(self) -> None:
        self._has_ended = True
        self._timer.cancel()
        self._on_ended(self)

    def _check_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(min(IDLE_SECONDS, STUCK_SECONDS) / 4, self._check)

    def _check(self) -> None:
        now = time.monotonic()
        is_stuck = self._stuck_since is not None and now - self._stuck_since > STUCK_SECONDS
        if is_stuck or (not self.is_busy and now - self.last_active > IDLE_SECONDS):
            self.hang_up()
        else:
            self._check_later()
