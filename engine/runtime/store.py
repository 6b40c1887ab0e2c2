"""The table's record in SQLite. A save is one durable commit."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

import filelock
import msgspec

from engine.runtime import database, migrations
from engine.runtime.decoding import decode_record
from engine.table.party import Record

DATABASE = "duskbox.db"
# The record's lists. Each has a table of its own, so that a save adds only the new rows.
_LISTS = ("events", "log", "set_aside")
_WRONG_SHAPE = (msgspec.ValidationError, LookupError, ValueError, TypeError, AttributeError)


class StoreError(Exception):
    """As a string, one line that says what to do."""


class FolderInUse(StoreError):
    pass


class Unwritable(StoreError):
    """The record was read, and can be saved once the disk allows it."""

    def __init__(self, advice: str, record: Record | None) -> None:
        super().__init__(advice)
        self.record = record


class Store:
    """Until `open` has read the record, every save fails, so that an unread one is never overwritten."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / DATABASE
        self._lock = filelock.FileLock(folder / "duskbox.lock", timeout=0, thread_local=False)
        self._opened = False
        self._connection: sqlite3.Connection | None = None
        self._party_json = b""
        # For each list, the object that was last saved and how long it was then.
        self._saved: dict[str, tuple[Sequence[object], int]] = {}
        self.set_aside: Path | None = None

    def open(self) -> Record | None:
        try:
            self._claim()
        except filelock.Timeout:
            raise FolderInUse(
                f"Another Duskbox is using {self._folder}. Stop it, or give this one another --data-dir."
            ) from None
        except OSError:
            # The record may still be readable. Connecting meets the same trouble, and reports it.
            pass
        try:
            record = self._load()
        except (OSError, sqlite3.Error) as error:
            raise StoreError(self._advice(error)) from None
        self._opened = True
        try:
            self._connect(record)
        except (OSError, sqlite3.Error) as error:
            self._disconnect()
            raise Unwritable(self._advice(error), record) from None
        if record:
            self._remember(record, msgspec.json.encode(record.party))
        return record

    def save(self, record: Record) -> bool:
        """Writes what has changed, if anything. Returns False if the disk refused."""
        party_json = msgspec.json.encode(record.party)
        tails = {name: start for name in _LISTS if (start := self._unsaved_from(record, name)) is not None}
        if party_json == self._party_json and not tails:
            return True
        if not self._opened:
            return False
        if not self._connection:
            # The save that failed may have reached the disk all the same, so everything is written again.
            tails = dict.fromkeys(_LISTS, 0)
        try:
            with self._connection or self._connect(record) as connection:
                _write(connection, record, party_json, tails)
        except (OSError, sqlite3.Error):
            # A disk that comes back may need the file opened afresh.
            self._disconnect()
            return False
        self._remember(record, party_json)
        return True

    def close(self) -> None:
        self._disconnect()
        self._lock.release()

    def _unsaved_from(self, record: Record, name: str) -> int | None:
        entries: Sequence[object] = getattr(record, name)
        saved, length = self._saved.get(name, ((), 0))
        if saved is not entries:
            return 0
        return length if length < len(entries) else None

    def _remember(self, record: Record, party_json: bytes) -> None:
        self._party_json = party_json
        self._saved = {name: (getattr(record, name), len(getattr(record, name))) for name in _LISTS}

    def _advice(self, error: OSError | sqlite3.Error) -> str:
        reason = error.strerror if isinstance(error, OSError) else error
        return f"Can't write to {self._folder} ({reason}). Make it writable, or pass another --data-dir."

    def _claim(self) -> None:
        if not self._lock.is_locked:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()

    def _load(self) -> Record | None:
        """An older format is migrated in memory, so it can be played even if the disk can't be written."""
        try:
            if (stored := database.read(self._path, migrations.current_version())) is None:
                return None
            version, tables = stored
            migrations.upgrade(tables, version)
            return decode_record(tables)
        except database.TooNew:
            raise StoreError(
                f"{self._path} was saved by a newer Duskbox. Upgrade this one, or pass another --data-dir."
            ) from None
        except (database.Damaged, *_WRONG_SHAPE):
            self.set_aside = database.set_aside(self._path)
            return None

    def _connect(self, record: Record | None) -> sqlite3.Connection:
        self._claim()
        connection = self._connection = database.connect(self._path)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if 0 < version < migrations.current_version():
            database.copy_to(connection, self._folder / f"version-{version}.db")
        with connection:
            # Taking the write lock shows at once whether the disk can be written.
            connection.execute("BEGIN IMMEDIATE")
            if version < migrations.current_version():
                _rewrite(connection, record)
            connection.execute(f"PRAGMA user_version = {migrations.current_version()}")
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def _rewrite(connection: sqlite3.Connection, record: Record | None) -> None:
    """Replaces all that is stored with the record in today's format, and proves that it reads back."""
    for name in database.table_names(connection):
        connection.execute(f"DROP TABLE {name}")
    for name in ("party", *_LISTS):
        connection.execute(f"CREATE TABLE {name} (position INTEGER PRIMARY KEY, json TEXT NOT NULL)")
    if record:
        _write(connection, record, msgspec.json.encode(record.party), dict.fromkeys(_LISTS, 0))
    if msgspec.json.encode(decode_record(database.all_rows(connection))) != msgspec.json.encode(record):
        raise sqlite3.DatabaseError("the migrated game did not read back")


def _write(connection: sqlite3.Connection, record: Record, party_json: bytes, tails: dict[str, int]) -> None:
    # An update, unlike a replacement, writes only the pages that have changed.
    connection.execute(
        "INSERT INTO party VALUES (0, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
        [party_json.decode()],
    )
    for name, start in tails.items():
        rows = (msgspec.json.encode(entry).decode() for entry in getattr(record, name)[start:])
        connection.execute(f"DELETE FROM {name} WHERE position >= ?", [start])
        connection.executemany(f"INSERT INTO {name} VALUES (?, ?)", enumerate(rows, start))
