"""Waitress's connections, changed so that no phone can hold a thread or keep the others out."""

import socket
import time
from collections import Counter
from contextlib import suppress
from typing import Any

import msgspec
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from web.guards import HEADERS, SENTENCES

MAX_CONNECTIONS = 800
MAX_UNREAD_BYTES = 256 * 1024
# Closing on a phone that is still sending would reset it before it has read why.
_HEARING_OUT_SECONDS = 10


class _Refusal(ErrorTask):
    """What waitress refuses by itself, in the app's own form."""

    def execute(self) -> None:
        error = self.request.error  # type: ignore[attr-defined]
        sentence = SENTENCES.get(error.code, "The request is not HTTP that the box can read.")
        body = msgspec.json.encode({"error": sentence})
        self.status, self.content_length = f"{error.code} {error.reason}", len(body)
        self.response_headers = [("Content-Type", "application/json"), *HEADERS.items()]
        self.set_close_on_finish()
        assert isinstance(self.channel, Connection)
        self.channel.refused_at = time.monotonic()
        self.write(body)


class Connection(HTTPChannel):
    error_task_class = _Refusal
    refused_at: float | None = None

    def add_channel(self, map: Any = None) -> None:  # noqa: A002
        others = self.server.active_channels.values()  # type: ignore[attr-defined]
        if len(others) >= MAX_CONNECTIONS and (idle := [other for other in others if not other.requests]):
            held = Counter(other.addr[0] for other in idle)
            min(idle, key=lambda other: (-held[other.addr[0]], other.last_activity)).handle_close()
        super().add_channel(map)

    def received(self, data: bytes) -> bool:
        if self.refused_at is None:
            return super().received(data)
        self.will_close = time.monotonic() > self.refused_at + _HEARING_OUT_SECONDS
        return False

    def handle_write(self) -> None:
        if self.refused_at is not None and self.close_when_flushed and not self.total_outbufs_len:
            self.close_when_flushed = False
            self._shut(socket.SHUT_WR)
        else:
            super().handle_write()

    def _flush_outbufs_below_high_watermark(self) -> None:
        """Here waitress would have the thread wait for the phone to read. A live one just reconnects."""
        if self.total_outbufs_len > MAX_UNREAD_BYTES:
            self.connected = False
            self._shut(socket.SHUT_RDWR)

    def _shut(self, how: int) -> None:
        if connection := self.socket:
            with suppress(OSError):
                connection.shutdown(how)
