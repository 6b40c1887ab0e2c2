"""The limits on a connection, which uvicorn does not have: no phone can hoard memory or keep others out.

`Limited` is an asyncio protocol that stands between a socket and uvicorn's own protocol. It reads along
with uvicorn's parser, so that it can refuse in a sentence what is too large or garbled.
"""

import asyncio
import gc
import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from web.bodies import MAX_BYTES, MAX_HEADER_BYTES

MAX_CONNECTIONS = 800
MAX_UNREAD_BYTES = 256 * 1024
MAX_UNANSWERED_REQUESTS = 100
IDLE_SECONDS = 60
# Closing on a phone that is still sending would reset the connection before it has read the refusal.
_LINGER_SECONDS = 10
# This counts the framing of a chunked body too. The app checks the body's own length.
_MAX_FRAMED_BYTES = 2 * MAX_BYTES
_UPGRADE_HEADER = re.compile(rb"^upgrade:.*\n", re.IGNORECASE | re.MULTILINE)

Headers = list[tuple[bytes, bytes]]


class _Sweeper:
    """A closed transport refers to itself, and keeps its buffer's memory from use until it is collected."""

    # So a collection, which holds everything up for a moment, wins back at least 4 MB.
    _BATCH = 16
    # By then the connections have been closed, and their responses have ended.
    _DELAY_SECONDS = 0.05

    def __init__(self) -> None:
        self._dropped = 0

    def note_dropped(self) -> None:
        self._dropped += 1
        if self._dropped == self._BATCH:
            asyncio.get_running_loop().call_later(self._DELAY_SECONDS, self._collect)

    def _collect(self) -> None:
        self._dropped = 0
        gc.collect()


_SWEEPER = _Sweeper()


class Limited(asyncio.Protocol):
    """One connection. The app finds it in a request's scope, as `scope["state"]["connection"]`."""

    def __init__(
        self, connections: set["Limited"], refusal: Callable[[int, Headers], bytes], **for_uvicorn: Any
    ) -> None:
        self._connections, self._refusal = connections, refusal
        for_uvicorn["app_state"] = {"connection": self}
        self._uvicorn = HttpToolsProtocol(**for_uvicorn)
        self._reader = _RequestReader()
        self._held_back = b""
        self._answered = 0
        self._refused = False
        self.last_active = time.monotonic()
        self.on_lost: Callable[[], None] | None = None

    @property
    def unanswered(self) -> int:
        """A request that is only half sent does not count."""
        return self._reader.whole_requests - self._answered

    def note_answer(self) -> None:
        self._answered += 1
        self.last_active = time.monotonic()

    def takes_output(self) -> bool:
        """Hangs up on a phone that has fallen too far behind. A live one just reconnects."""
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.hang_up()
            _SWEEPER.note_dropped()
        return not (self._refused or self._transport.is_closing())

    def hang_up(self) -> None:
        self._connections.discard(self)
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        if len(self._connections) >= MAX_CONNECTIONS:
            _evict_one(self._connections)
        self._connections.add(self)
        self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._hang_up_if_idle, 0)
        self._uvicorn.connection_made(self._transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.discard(self)
        self._timer.cancel()
        self._uvicorn.connection_lost(error)
        if self.on_lost:
            self.on_lost()

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        self.last_active = time.monotonic()
        self._held_back += data
        try:
            self._reader.feed(data)
        except httptools.HttpParserUpgrade:
            self._decline_upgrade()
        except _Unacceptable as error:
            self._refuse(error.status)
        else:
            if self.unanswered > MAX_UNANSWERED_REQUESTS:
                self.hang_up()
            elif self.unanswered or self._reader.in_body:
                data, self._held_back = self._held_back, b""
                self._uvicorn.data_received(data)

    def _decline_upgrade(self) -> None:
        """Some clients offer HTTP/2 with every request, and uvicorn would lose the body of such a one."""
        plain, offers = _UPGRADE_HEADER.subn(b"", self._held_back, count=1)
        # The parser has counted the offer itself as a whole request.
        if offers and self.unanswered == 1 and not _UPGRADE_HEADER.search(plain):
            self._reader, self._held_back, self._answered = _RequestReader(), b"", 0
            self.data_received(plain)
        else:
            self._refuse(400)

    def _refuse(self, status: int) -> None:
        self._refused, self._held_back = True, b""
        if self._reader.whole_requests_before_feed > self._answered:
            # The refusal would be taken for the answer to an earlier request, which may yet take effect.
            self.hang_up()
            return
        self._transport.write(self._refusal(status, self._reader.headers))
        # This fails if the phone has already gone.
        with suppress(OSError):
            self._transport.write_eof()
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.hang_up)

    def _hang_up_if_idle(self, unread_before: int) -> None:
        unread = self._transport.get_write_buffer_size()
        if self.unanswered or (unread and unread != unread_before):
            self.last_active = time.monotonic()
        if (left := self.last_active + IDLE_SECONDS - time.monotonic()) > 0:
            self._timer = asyncio.get_running_loop().call_later(left, self._hang_up_if_idle, unread)
        else:
            self.hang_up()


def _evict_one(connections: set[Limited]) -> None:
    """Ends the longest idle connection of the address that has most, or failing that a busy one."""
    candidates = [connection for connection in connections if not connection.unanswered] or connections
    held = Counter(connection.address for connection in candidates)
    min(candidates, key=lambda connection: (-held[connection.address], connection.last_active)).hang_up()


class _Unacceptable(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class _RequestReader:
    """Follows the requests on a connection. The `on_` methods are called by httptools."""

    def __init__(self) -> None:
        self._parser = httptools.HttpRequestParser(self)
        self._parser.set_dangerous_leniencies(lenient_data_after_close=True)
        # How many more bytes the present head or body may have.
        self._room = MAX_HEADER_BYTES
        self._url = b""
        self.headers: Headers = []
        self.in_body = False
        self.whole_requests = self.whole_requests_before_feed = 0

    def feed(self, data: bytes) -> None:
        self.whole_requests_before_feed = self.whole_requests
        while data:
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            try:
                self._parser.feed_data(piece)
            except httptools.HttpParserError as error:
                cause = error.__context__
                raise _Unacceptable(cause.status if isinstance(cause, _Unacceptable) else 400) from None
            if not self._room:
                raise _Unacceptable(413 if self.in_body else 431)

    def on_message_begin(self) -> None:
        self._url, self.headers = b"", []

    def on_url(self, url: bytes) -> None:
        self._url += url

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name.lower(), value))

    def on_headers_complete(self) -> None:
        if not (self._url.isascii() and httptools.parse_url(self._url).path):
            raise _Unacceptable(400)
        if int(dict(self.headers).get(b"content-length", 0)) > MAX_BYTES:
            raise _Unacceptable(413)
        self.in_body, self._room = True, _MAX_FRAMED_BYTES

    def on_message_complete(self) -> None:
        self.in_body, self._room = False, MAX_HEADER_BYTES
        self.whole_requests += 1
