"""The database as plain JSON."""

from typing import Any

# The rows of each of the database's tables, in order, by the table's name.
RawTables = dict[str, list[Any]]
Json = dict[str, Any]
