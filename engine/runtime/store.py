"""The table's record in SQLite. A save is one durable commit."""

import itertools
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import filelock
import msgspec

from engine.games import GAMES
from engine.rules.events import Event
from engine.table.party import Party, Record, Remark

FORMAT_VERSION = 1
DATABASE = "duskbox.db"
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    BEGIN;
    CREATE TABLE IF NOT EXISTS party (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS events (position INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS remarks (position INTEGER PRIMARY KEY, json TEXT NOT NULL);
    PRAGMA user_version = {FORMAT_VERSION};
    COMMIT;
"""
# Any other code is the disk's doing, and no reason to give up on the file.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StoreError(Exception):
    """As a string, one line that says what to do."""


class FolderInUse(StoreError):
    pass


class Unwritable(StoreError):
    """The record was read, and can be saved once the disk allows it."""

    def __init__(self, advice: str, record: Record | None) -> None:
        super().__init__(advice)
        self.record = record


class _Damaged(Exception):
    pass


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
            self._connect()
        except (OSError, sqlite3.Error) as error:
            self._disconnect()
            raise Unwritable(self._advice(error), record) from None
        if record:
            self._remember(record, msgspec.json.encode(record.party))
        return record

    def save(self, record: Record) -> bool:
        """Writes what has changed, if anything. Returns False if the disk refused."""
        party_json = msgspec.json.encode(record.party)
        tails = {
            name: start
            for name, entries in _lists(record)
            if (start := self._unsaved_from(name, entries)) is not None
        }
        if party_json == self._party_json and not tails:
            return True
        if not self._opened:
            return False
        if not self._connection:
            # The save that failed may have reached the disk all the same.
            tails = {name: 0 for name, _ in _lists(record)}
        try:
            with self._connection or self._connect() as connection:
                connection.execute("REPLACE INTO party VALUES (1, ?)", [party_json.decode()])
                for name, start in tails.items():
                    rows = (msgspec.json.encode(entry).decode() for entry in getattr(record, name)[start:])
                    connection.execute(f"DELETE FROM {name} WHERE position >= ?", [start])
                    connection.executemany(f"INSERT INTO {name} VALUES (?, ?)", enumerate(rows, start))
        except (OSError, sqlite3.Error):
            # A disk that comes back may need the file opened afresh.
            self._disconnect()
            return False
        self._remember(record, party_json)
        return True

    def close(self) -> None:
        self._disconnect()
        self._lock.release()

    def _unsaved_from(self, name: str, entries: Sequence[object]) -> int | None:
        saved, length = self._saved.get(name, (None, 0))
        if saved is not entries:
            return 0
        return length if length < len(entries) else None

    def _remember(self, record: Record, party_json: bytes) -> None:
        self._party_json = party_json
        self._saved = {name: (entries, len(entries)) for name, entries in _lists(record)}

    def _advice(self, error: OSError | sqlite3.Error) -> str:
        reason = error.strerror if isinstance(error, OSError) else error
        return f"Can't write to {self._folder} ({reason}). Make it writable, or pass another --data-dir."

    def _claim(self) -> None:
        if not self._lock.is_locked:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()

    def _connect(self) -> sqlite3.Connection:
        self._claim()
        # It holds every player's card.
        os.close(os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600))
        self._connection = sqlite3.connect(self._path, timeout=1, check_same_thread=False)
        self._connection.executescript(_SCHEMA)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _load(self) -> Record | None:
        if not self._path.exists():
            return None
        # Read-only, so that a file which turns out to be newer or damaged is left exactly as it was.
        # With no locks and the log's index in memory, a full or read-only disk can be read too.
        options = "mode=ro&vfs=unix-none" if Path(f"{self._path}-wal").exists() else "immutable=1"
        uri = f"{self._path.absolute().as_uri()}?{options}"
        try:
            with closing(sqlite3.connect(uri, uri=True)) as connection:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")
                return self._read(connection)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGE_CODES:
                raise
        except (_Damaged, msgspec.DecodeError, UnicodeError, TypeError):
            pass
        self._put_aside()
        return None

    def _read(self, connection: sqlite3.Connection) -> Record | None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise StoreError(
                f"{self._path} was saved by a newer Duskbox. Upgrade this one, or pass another --data-dir."
            )
        if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise _Damaged
        if not version and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            return None
        row = connection.execute("SELECT json FROM party").fetchone()
        if row is None:
            if connection.execute("SELECT 1 FROM remarks").fetchone():
                raise _Damaged
            return None
        party = msgspec.json.decode(row[0], type=Party)
        if party.game not in GAMES:
            raise _Damaged
        if party.match:
            state = msgspec.convert(party.match.state, GAMES[party.game].state_type)
            party.match = msgspec.structs.replace(party.match, state=state)
        events, remarks = (
            connection.execute(f"SELECT json FROM {name} ORDER BY position") for name in ("events", "remarks")
        )
        return Record(
            party,
            [msgspec.json.decode(text, type=Event) for (text,) in events],
            [msgspec.json.decode(text, type=Remark) for (text,) in remarks],
        )

    def _put_aside(self) -> None:
        names = (self._folder / f"damaged-{number}.db" for number in itertools.count(1))
        self.set_aside = next(name for name in names if not name.exists())
        # The log goes first: left behind by a power cut, it would be replayed into the new database.
        for suffix in ("-wal", "-shm", "-journal", ""):
            if (part := Path(f"{self._path}{suffix}")).exists():
                part.rename(f"{self.set_aside}{suffix}")


def _lists(record: Record) -> tuple[tuple[str, Sequence[object]], ...]:
    return ("events", record.events), ("remarks", record.remarks)
