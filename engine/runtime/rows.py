"""Which rows of the database hold which record, and which of them a save has to write."""

import sqlite3
from collections.abc import Iterator, Sequence

import msgspec

from engine.runtime import database
from engine.table.state.records import Records

TABLES = ("box", "people", "evening", "events", "log", "chat", "put_away", "unfiled")


class Rows:
    """The records as they stood when this was made. It encodes only the part that is changed in place."""

    def __init__(self, records: Records, earlier: "Rows | None" = None) -> None:
        evening, self._people = records.evening, records.people
        party = msgspec.json.encode({"id": evening.id, "party": evening.party})
        self._party: bytes = party
        same_people = earlier is not None and earlier._people is records.people
        self._lists: dict[str, Sequence[object]] = {
            "box": (records.box,),
            "people": earlier._lists["people"] if earlier and same_people else tuple(records.people.values()),
            "evening": earlier._lists["evening"]
            if earlier and earlier._party == party
            else (msgspec.Raw(party),),
            "events": evening.events,
            "log": evening.log,
            "chat": evening.chat,
            "put_away": records.put_away,
            "unfiled": records.unfiled,
        }
        # The events and the log grow in place.
        self._lengths = {name: len(rows) for name, rows in self._lists.items()}

    def changes_since(self, saved: "Rows | None") -> dict[str, list[int]]:
        """For each table that differs, the positions to write. With nothing saved, that is all of them."""
        changes = {}
        for name, length in self._lengths.items():
            positions = list(self._new_since(saved, name) if saved else range(length))
            if positions or not saved or length < saved._lengths[name]:
                changes[name] = positions
        return changes

    def _new_since(self, saved: "Rows", name: str) -> Iterator[int]:
        rows, old, old_length = self._lists[name], saved._lists[name], saved._lengths[name]
        if rows is not old:
            yield from (at for at in range(min(len(rows), old_length)) if rows[at] is not old[at])
        yield from range(old_length, len(rows))

    def write(self, connection: sqlite3.Connection, changes: dict[str, list[int]]) -> None:
        for name, positions in changes.items():
            rows = self._lists[name]
            # An update, unlike a replacement, writes only the pages that have changed.
            connection.executemany(
                f"INSERT INTO {name} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
                ((at, msgspec.json.encode(rows[at]).decode()) for at in positions),
            )
            connection.execute(f"DELETE FROM {name} WHERE position >= ?", [len(rows)])


def replace_all(connection: sqlite3.Connection, records: Records | None) -> None:
    for name in database.table_names(connection):
        connection.execute(f"DROP TABLE {name}")
    for name in TABLES:
        connection.execute(f"CREATE TABLE {name} (position INTEGER PRIMARY KEY, json TEXT NOT NULL)")
    if records:
        rows = Rows(records)
        rows.write(connection, rows.changes_since(None))
