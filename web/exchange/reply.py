"""What a handler returns, and what every response carries."""

from collections.abc import Mapping

import msgspec

from web.exchange.streams import Stream

# A reply's own header of the same name takes the place of one of these.
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Reply(msgspec.Struct, frozen=True):
    body: bytes | Stream = b""
    status: int = 200
    headers: Mapping[str, str] = {}


def json_reply(content: object, status: int = 200, headers: Mapping[str, str] = {}) -> Reply:
    encoded = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Reply(encoded, status, {"Content-Type": "application/json", **headers})


def stream_reply(stream: Stream, headers: Mapping[str, str] = {}) -> Reply:
    # Without the second, nginx holds messages back until its buffer is full.
    own = {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"}
    return Reply(stream, 200, {**own, **headers})


OK = json_reply({"ok": True})
