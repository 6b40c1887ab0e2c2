"""A line is a key into the wording catalogue, and the values that fill it in."""

from msgspec import Struct


class Line(Struct, frozen=True, omit_defaults=True):
    key: str
    values: "dict[str, Value]" = {}


Value = str | int | Line | tuple[str | Line, ...]


def line(key: str, /, **values: Value) -> Line:
    return Line(key, values)
