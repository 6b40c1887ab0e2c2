"""Finished matches, for good. They have a file of their own, so that no fault of theirs can stop play."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from engine.runtime import database, migrations
from engine.table.state.records import FinishedMatch

log = logging.getLogger(__name__)

HISTORY = "history.db"


def file_matches(folder: Path, matches: Sequence[FinishedMatch]) -> None:
    """Filing a match again changes nothing. Raises OSError or sqlite3.Error if the disk refuses."""
    path = folder / HISTORY
    try:
        _insert(path, matches)
    except sqlite3.DatabaseError as error:
        if not database.is_damage(error):
            raise
        log.warning("The history was damaged. It is set aside as %s", database.set_aside(path))
        _insert(path, matches)


def _insert(path: Path, matches: Sequence[FinishedMatch]) -> None:
    with closing(database.connect(path)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute(
            "CREATE TABLE IF NOT EXISTS matches "
            "(position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, json TEXT NOT NULL)"
        )
        connection.execute(f"PRAGMA user_version = {migrations.current_version()}")
        connection.executemany(
            "INSERT OR IGNORE INTO matches (id, json) VALUES (?, ?)",
            ((match.id, msgspec.json.encode(match).decode()) for match in matches),
        )
