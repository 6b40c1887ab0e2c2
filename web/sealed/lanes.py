"""A lane is a queue of bytes, of which each message carries a slice. So sizes need not follow content."""

import zlib

from web.exchange.request import MAX_BYTES

# A longer request is cut to this, which leaves its body long enough to be refused as too large.
_MAX_REQUEST_BYTES = 2 * MAX_BYTES


def pack(*parts: bytes) -> bytes:
    """Each part after its length."""
    return b"".join([len(part).to_bytes(4) + part for part in parts])


def padded(slices: list[bytes], room: int) -> bytes:
    """Its length depends on the room alone."""
    return pack(*slices) + bytes(room - sum(map(len, slices)))


def unpack(packed: bytes, count: int) -> list[bytes]:
    """What follows the parts is padding."""
    parts, start = [], 0
    for _ in range(count):
        end = start + 4 + int.from_bytes(packed[start : start + 4])
        parts.append(packed[start + 4 : end])
        start = end
    return parts


class DownLane:
    """Messages for the page, each deflated and after its length."""

    def __init__(self) -> None:
        self.waiting = bytearray()

    def add(self, message: bytes, like: bytes = b"") -> None:
        """Whatever it shares with `like`, which the page must have too, takes almost no room."""
        deflater = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=like)
        self.waiting += pack(deflater.compress(message) + deflater.flush())

    def take(self, room: int) -> bytes:
        taken = bytes(self.waiting[:room])
        del self.waiting[:room]
        return taken


class UpLane:
    """Requests from the page, one to a line."""

    def __init__(self) -> None:
        self._begun = b""

    def feed(self, piece: bytes) -> list[bytes]:
        """Returns the requests that this piece completes."""
        *whole, self._begun = (line[:_MAX_REQUEST_BYTES] for line in (self._begun + piece).split(b"\n"))
        return whole
