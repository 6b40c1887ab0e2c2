"""The database as plain JSON."""

from collections.abc import Iterator
from typing import Any

# The rows of each of the database's tables, in order, by the table's name.
RawTables = dict[str, list[Any]]
Json = dict[str, Any]


def lines_in(stored: Any) -> Iterator[Json]:
    """Every line at any depth, the innermost first, so that each may be changed in place."""
    for inner in stored.values() if isinstance(stored, dict) else stored if isinstance(stored, list) else ():
        yield from lines_in(inner)
    if isinstance(stored, dict) and isinstance(stored.get("key"), str) and stored.keys() <= {"key", "values"}:
        yield stored
