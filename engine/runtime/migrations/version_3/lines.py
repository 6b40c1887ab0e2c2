"""The stored lines whose key or values differ in version 3, wherever they stand."""

from engine.runtime.migrations.raw import lines_in

# By its key in version 2, each line's key in version 3.
_RENAMED: dict[str, str] = {}


def upgrade(stored: object) -> None:
    for line in lines_in(stored):
        line["key"] = _RENAMED.get(line["key"], line["key"])
