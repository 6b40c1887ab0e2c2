"""What a handler is given, whether it came as plain HTTP or inside a sealed message."""

import re
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec
from werkzeug.exceptions import UnsupportedMediaType

from engine.rules.refusals import Invalid
from web.exchange.identity import Caller

MAX_BYTES = 8192
MAX_HEADER_BYTES = 32 * 1024
MAX_DEPTH = 4
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_JSON_TYPE = re.compile(r"application/([^;]*\+)?json *(;|$)", re.IGNORECASE)

T = TypeVar("T")


class Body(msgspec.Struct, frozen=True):
    pass


class Request(msgspec.Struct):
    caller: Caller
    method: str
    path: str
    query_string: bytes = b""
    body: bytes = b""
    # Whether a proxy passed it on. Finding out can be slow.
    is_forwarded: Callable[[], bool] = lambda: False

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.query_string.decode("latin-1"), keep_blank_values=True))

    def read_query(self, shape: type[T]) -> T:
        try:
            return msgspec.convert(self.query, shape, strict=False)
        except msgspec.ValidationError as error:
            raise Invalid("http.wrong_shape", detail=str(error)) from None

    def read_body(self, shape: type[T]) -> T:
        # A form on another site cannot send this type, and we never permit a script there to.
        if not _JSON_TYPE.match(self.caller.headers.get("content-type", "")):
            raise UnsupportedMediaType
        if _depth(self.body) > MAX_DEPTH:
            raise Invalid("http.too_deep", limit=MAX_DEPTH)
        try:
            return msgspec.json.decode(self.body, type=shape)
        except msgspec.ValidationError as error:
            raise Invalid("http.wrong_shape", detail=str(error)) from None
        except (msgspec.DecodeError, UnicodeError):
            raise Invalid("http.not_json") from None


def _depth(raw: bytes) -> int:
    depth = deepest = 0
    for bracket in re.findall(rb"[][{}]", _STRINGS.sub(b"", raw)):
        depth += 1 if bracket in b"[{" else -1
        deepest = max(deepest, depth)
    return deepest
