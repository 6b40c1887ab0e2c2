"""Reading a request's JSON, and writing a response's."""

import re
from typing import TypeVar

import msgspec
from flask import Response, request
from werkzeug.exceptions import UnsupportedMediaType

from engine.rules.refusals import Invalid

MAX_BYTES = 8192
MAX_HEADER_BYTES = 32 * 1024
MAX_DEPTH = 4
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)

T = TypeVar("T")


class Body(msgspec.Struct, frozen=True):
    pass


def read_body(shape: type[T]) -> T:
    # A form on another site cannot send this type, and a script there would need a permission we never give.
    if not request.is_json:
        raise UnsupportedMediaType
    raw = request.get_data()
    if _depth(raw) > MAX_DEPTH:
        raise Invalid("http.too_deep", limit=MAX_DEPTH)
    try:
        return msgspec.json.decode(raw, type=shape)
    except msgspec.ValidationError as error:
        raise Invalid("http.wrong_shape", detail=str(error)) from None
    except (msgspec.DecodeError, UnicodeError):
        raise Invalid("http.not_json") from None


def read_query(shape: type[T]) -> T:
    try:
        return msgspec.convert(request.args.to_dict(), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Invalid("http.wrong_shape", detail=str(error)) from None


def _depth(raw: bytes) -> int:
    depth = deepest = 0
    for bracket in re.findall(rb"[][{}]", _STRINGS.sub(b"", raw)):
        depth += 1 if bracket in b"[{" else -1
        deepest = max(deepest, depth)
    return deepest


def json_response(content: object, status: int = 200) -> Response:
    encoded = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(encoded, status, mimetype="application/json")
