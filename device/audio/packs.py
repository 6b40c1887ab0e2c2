"""A pack is a voice's script, rendered ahead: an SQLite file of compressed clips.

A clip's key is a digest of its words and of all that decides how they sound. So a pack needs no model, and
an older one still serves every line that has not changed.
"""

import hashlib
import logging
import os
import re
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

from device.audio import compression

log = logging.getLogger(__name__)

SUFFIX = ".pack"


def key_of(sound: str, text: str) -> bytes:
    return hashlib.sha256(f"{sound}\n{text}".encode()).digest()[:16]


def pack_folders(data_dir: Path) -> list[Path]:
    """The box's own, and then the system's, which may be read-only."""
    shared = platformdirs.site_data_dir("duskbox", appauthor=False, multipath=True).split(os.pathsep)
    return [Path(folder) / "packs" for folder in (str(data_dir), *shared)]


def file_name(voice_id: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", voice_id) + SUFFIX


def has_pack(voice_id: str, data_dir: Path) -> bool:
    return any(os.access(folder / file_name(voice_id), os.R_OK) for folder in pack_folders(data_dir))


class Pack:
    """Whatever is damaged in it is as good as absent. Any thread may read it."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self._damaged: set[bytes] = set()
        self._has_warned = False
        address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._first("PRAGMA cache_size = 16")

    def __del__(self) -> None:
        # Another thread may be reading it when the box looks for packs again.
        with suppress(AttributeError):
            self._database.close()

    def has(self, key: bytes) -> bool:
        return key not in self._damaged and bool(self._first("SELECT 1 FROM clips WHERE key = ?", key))

    def get(self, key: bytes) -> bytes | None:
        """Still compressed."""
        if not self.has(key):
            return None
        data = self._first("SELECT data FROM clips WHERE key = ?", key)
        if isinstance(data, bytes) and compression.is_whole(data):
            return data
        self._damaged.add(key)
        self._warn()
        return None

    def _first(self, query: str, *values: bytes) -> object:
        try:
            with self._lock:
                return next(iter(self._database.execute(query, values).fetchone() or ()), None)
        except (sqlite3.Error, UnicodeDecodeError):
            self._warn()
            return None

    def _warn(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning("%s is damaged. `duskbox pack` makes it again.", self._path)


def find_packs(folders: Iterable[Path]) -> list[Pack]:
    found = []
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.glob(f"*{SUFFIX}")):
                try:
                    found.append(Pack(path))
                except sqlite3.Error as error:
                    log.warning("%s cannot be read: %s", path, error)
    return found


class Draft:
    """A pack in the making. It outlasts an interruption, and no box reads it until it is finished."""

    def __init__(self, path: Path) -> None:
        self._path, self._file = path, path.with_suffix(".draft")
        path.parent.mkdir(parents=True, exist_ok=True)
        if not self._open():
            self.close()
            self._file.unlink()
            self._open()

    def has(self, key: bytes) -> bool:
        row = self._database.execute("SELECT data FROM clips WHERE key = ?", (key,)).fetchone()
        return bool(row) and compression.is_whole(row[0])

    def add(self, key: bytes, data: bytes) -> None:
        self._database.execute("REPLACE INTO clips VALUES (?, ?)", (key, data))

    def finish(self) -> None:
        self.close()
        with self._file.open("rb+") as file:
            os.fsync(file.fileno())
        self._file.replace(self._path)

    def close(self) -> None:
        self._database.close()

    def _open(self) -> bool:
        """False if an earlier draft is damaged, as a power cut may leave it."""
        self._database = sqlite3.connect(self._file, isolation_level=None)
        try:
            self._database.execute("PRAGMA synchronous = OFF")
            self._database.execute("CREATE TABLE IF NOT EXISTS clips (key BLOB PRIMARY KEY, data BLOB)")
            return bool(self._database.execute("PRAGMA quick_check").fetchone() == ("ok",))
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            return False
