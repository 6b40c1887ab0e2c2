import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from engine.runtime.migrations import current_version
from engine.runtime.store import DATABASE, FolderInUse, Store, StoreError
from tests.engine.tabletop import Tabletop


def saved_game(folder):
    box = Tabletop(7, folder=folder).deal().until_phase("day")
    box.store.close()
    return box.moderator.table.record


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_what_was_saved_comes_back_whole(tmp_path):
    record = saved_game(tmp_path)
    with closing(Store(tmp_path)) as store:
        assert store.open() == record


def test_commits_are_durable_and_the_cards_are_private(tmp_path):
    with closing(Store(tmp_path / "new")) as store:
        store.open()
        pragmas = [
            store._connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous")
        ]
        assert pragmas == ["wal", 2]
        assert {stat.S_IMODE(file.stat().st_mode) for file in (tmp_path / "new").glob(f"{DATABASE}*")} == {
            0o600
        }


def test_a_new_deal_drops_the_last_games_record(tmp_path):
    box = Tabletop(7, folder=tmp_path).deal().until_phase("day")
    box.choose("end_game")
    box.press(held=True)
    box.press()
    assert run_sql(tmp_path, "SELECT count(*) FROM log") == [(len(box.spoken),)]


def overwrite(file, offset, junk):
    content = file.read_bytes()
    file.write_bytes(content[:offset] + junk + content[offset + len(junk) :])


DAMAGE = {
    "not a database": lambda file: file.write_bytes(b"not a database" * 99),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:6000]),
    "cut to nothing": lambda file: file.write_bytes(b""),
    "a wrecked page": lambda file: overwrite(file, 4096, b"\xff" * 4096),
    "a byte that is no text": lambda file: overwrite(file, file.read_bytes().rindex(b'"hands"'), b"\xff"),
    "broken JSON": lambda file: run_sql(file.parent, "UPDATE party SET json = '{'"),
    "a state of the wrong shape": lambda file: run_sql(
        file.parent, "UPDATE party SET json = replace(json, 'hands', 'holes')"
    ),
    "a missing table": lambda file: run_sql(file.parent, "DROP TABLE events"),
    "a missing row": lambda file: run_sql(file.parent, "DELETE FROM party"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_never_deleted(tmp_path, damage):
    (tmp_path / "damaged-1.db").write_bytes(b"an earlier one")
    saved_game(tmp_path)
    DAMAGE[damage](tmp_path / DATABASE)
    damaged = (tmp_path / DATABASE).read_bytes()
    with closing(Store(tmp_path)) as store:
        assert store.open() is None
    assert store.set_aside.read_bytes() == damaged
    assert (tmp_path / "damaged-1.db").read_bytes() == b"an earlier one"


@pytest.mark.parametrize("wreck", [lambda file: file.write_bytes(b""), Path.unlink], ids=["emptied", "gone"])
def test_the_journal_of_a_lost_database_is_set_aside_before_sqlite_can_touch_it(tmp_path, wreck):
    box = Tabletop(7, folder=tmp_path / "running").deal()
    crashed = shutil.copytree(tmp_path / "running", tmp_path / "crashed")
    box.store.close()
    wreck(crashed / DATABASE)
    journal = (crashed / f"{DATABASE}-wal").read_bytes()
    with closing(Store(crashed)) as store:
        assert store.open() is None
    assert b"Ada" in journal == Path(f"{store.set_aside}-wal").read_bytes()


def test_a_database_from_a_newer_version_is_refused_and_left_untouched(tmp_path):
    record = saved_game(tmp_path)
    run_sql(tmp_path, f"PRAGMA user_version = {current_version() + 1}")
    before = (tmp_path / DATABASE).read_bytes()
    with closing(Store(tmp_path)) as store:
        with pytest.raises(StoreError, match="newer Duskbox"):
            store.open()
        assert not store.save(record)
    assert (tmp_path / DATABASE).read_bytes() == before


def test_a_second_store_on_the_same_folder_is_refused(tmp_path):
    with closing(Store(tmp_path)) as first:
        first.open()
        with pytest.raises(FolderInUse):
            Store(tmp_path).open()


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "Zoë's #1 party? 100%"
    record = saved_game(folder)
    with closing(Store(folder)) as store:
        assert store.open() == record
