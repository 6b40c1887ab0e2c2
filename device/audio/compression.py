"""A clip as it is kept on disk: a checksum, its length, and MP3, in a seventh of the room."""

import struct
import sys
import zlib
from functools import cache
from typing import Any

from device.audio import clips

_KILOBITS = 48
_NUMBER = struct.Struct("<I")
# The bytes of silence that encoding and decoding put in front of a clip.
_DELAY = 2 * 1105


def compressed(clip: bytes) -> bytes:
    body = _NUMBER.pack(len(clip)) + (clips.to_mp3(clip, kilobits=_KILOBITS) if clip else b"")
    return _NUMBER.pack(zlib.crc32(body)) + body


def is_whole(data: object) -> bool:
    """A damaged database can give back anything."""
    return isinstance(data, bytes) and len(data) >= 8 and data[:4] == _NUMBER.pack(zlib.crc32(data[4:]))


def decompressed(data: bytes) -> bytes:
    """The data has to be whole."""
    (length,) = _NUMBER.unpack_from(data, 4)
    return bytes(decoder().mp3_read_s16(data[8:]).samples)[_DELAY : _DELAY + length] if length else b""


@cache
def decoder() -> Any:
    """It would bring in numpy if it could, which takes 15 MB and is of no use to it here."""
    # None is the import system's own way to say that a module is absent.
    is_hidden = sys.modules.setdefault("numpy", None) is None  # type: ignore[arg-type]
    try:
        import miniaudio
    finally:
        if is_hidden:
            sys.modules.pop("numpy", None)
    return miniaudio
