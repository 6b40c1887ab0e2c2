import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from engine.games import GAMES
from engine.runtime import database, decoding, history
from engine.runtime.history import HISTORY
from engine.runtime.migrations import current_version
from engine.runtime.store import DATABASE, FolderInUse, Store, StoreError
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop


def saved_game(folder):
    box = Tabletop(7, folder=folder).deal().until_phase("day")
    box.choose("volume/3")
    box.store.close()
    return box.moderator.table.records


def run_sql(folder, statement, file=DATABASE):
    with closing(sqlite3.connect(folder / file)) as connection, connection:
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


def wreck_the_page_of(name):
    def wreck(file):
        ((page,),) = run_sql(file.parent, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
        overwrite(file, (page - 1) * 4096, b"\xff" * 4096)

    return wreck


def sql(statement):
    return lambda file: run_sql(file.parent, statement)


ALL = {"box", "people", "evening"}
# Each way to damage the file, and the records that it costs.
DAMAGE = {
    "not a database": (lambda file: file.write_bytes(b"not a database" * 99), ALL),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:6000]), ALL),
    "cut to nothing": (lambda file: file.write_bytes(b""), ALL),
    "a wrecked page of the box": (wreck_the_page_of("box"), {"box"}),
    "a wrecked page of people": (wreck_the_page_of("people"), {"people"}),
    "a wrecked page of the log": (wreck_the_page_of("log"), {"evening"}),
    "a byte that is no text": (
        lambda file: overwrite(file, file.read_bytes().rindex(b'"hands"'), b"\xff"),
        {"evening"},
    ),
    "broken JSON": (sql("UPDATE evening SET json = '{'"), {"evening"}),
    "a state of the wrong shape": (
        sql("UPDATE evening SET json = replace(json, 'hands', 'holes')"),
        {"evening"},
    ),
    "an unknown game": (
        sql("UPDATE evening SET json = replace(json, '\"werewolf\"', '\"chess\"')"),
        {"evening"},
    ),
    "a box of the wrong shape": (sql("UPDATE box SET json = '[]'"), {"box"}),
    "one person of the wrong shape": (sql("UPDATE people SET json = '{}' WHERE position = 2"), {"people"}),
    "a missing table": (sql("DROP TABLE events"), {"evening"}),
    "a missing row": (sql("DELETE FROM evening"), {"evening"}),
}


def lost_from(saved, opened):
    return {part for part in ALL if not opened or getattr(opened, part) != getattr(saved, part)}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_costs_only_its_own_record_and_the_file_is_set_aside_and_never_deleted(tmp_path, kind):
    (tmp_path / "damaged-1.db").write_bytes(b"an earlier one")
    saved, (damage, cost) = saved_game(tmp_path), DAMAGE[kind]
    damage(tmp_path / DATABASE)
    damaged = (tmp_path / DATABASE).read_bytes()
    with closing(Store(tmp_path)) as store:
        opened = store.open()
    assert lost_from(saved, opened) == cost
    assert store.set_aside.read_bytes() == damaged
    assert (tmp_path / "damaged-1.db").read_bytes() == b"an earlier one"
    with closing(Store(tmp_path)) as store:
        assert (store.open(), store.set_aside) == (opened, None)


def test_one_damaged_person_costs_nothing_of_the_others_or_of_their_game(tmp_path):
    saved_game(tmp_path)
    run_sql(tmp_path, "UPDATE people SET json = '{' WHERE position = 2")
    box = Tabletop(folder=tmp_path)
    assert len(box.moderator.table.records.people) == 6
    assert (box.table["phase"], len(box.table["players"])) == ("day", 7)
    box.guests = NAMES[:7]
    box.end_game()
    box.look(*box.guests)
    assert len(box.deal().moderator.table.records.people) == 7


def test_a_new_evening_after_a_damaged_one_uses_no_id_of_those_put_away(tmp_path):
    saved_game(tmp_path)
    box = Tabletop(folder=tmp_path)
    box.join("Zoë")
    box.store.close()
    run_sql(tmp_path, "UPDATE evening SET json = '{'")
    box = Tabletop(folder=tmp_path)
    box.join("Yan")
    (earlier,) = box.moderator.table.records.put_away
    assert len(earlier.party.seats) == 7
    assert box.seat("Yan") not in earlier.party.seats


@pytest.mark.parametrize("step", ["set_aside", "rename"])
def test_a_power_cut_while_damage_is_cleared_away_loses_nothing_more(tmp_path, monkeypatch, step):
    saved = saved_game(tmp_path)
    run_sql(tmp_path, "UPDATE box SET json = '[]'")
    real = getattr(database, step)

    def cut(path, *rest):
        if path.name != "draft.db":
            raise KeyboardInterrupt
        return real(path, *rest)

    with (
        monkeypatch.context() as patched,
        closing(Store(tmp_path)) as store,
        pytest.raises(KeyboardInterrupt),
    ):
        patched.setattr(database, step, cut)
        store.open()
    with closing(Store(tmp_path)) as store:
        assert lost_from(saved, store.open()) == {"box"}
    assert len(list(tmp_path.glob("damaged-*.db"))) == 1


def test_a_mistake_in_the_decoder_is_not_taken_for_damage(tmp_path, monkeypatch):
    saved_game(tmp_path)
    before = (tmp_path / DATABASE).read_bytes()
    monkeypatch.setattr(decoding, "_typed_match", lambda match: match.state["mistyped"])
    with closing(Store(tmp_path)) as store, pytest.raises(StoreError, match=r"KeyError.*left as it was"):
        store.open()
    assert (tmp_path / DATABASE).read_bytes() == before
    assert not list(tmp_path.glob("damaged-*"))


def filed(folder):
    exists = (folder / HISTORY).exists()
    return (
        [json.loads(text) for (text,) in run_sql(folder, "SELECT json FROM matches", HISTORY)]
        if exists
        else []
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_match_enters_the_history_only_when_it_has_ended_and_outlives_the_next_deal(tmp_path, game):
    box = Tabletop(2, game, folder=tmp_path)
    box.choose("bots/4")
    box.deal()
    assert filed(tmp_path) == []
    box.play_out()
    winners, recap = box.table["winners"], box.table["recap"]
    box.choose("to_lobby")
    box.look(*box.guests)
    box.deal().until_phase("day").end_game()
    played, ended_early = filed(tmp_path)
    assert (played["game"], played["ended_early"], ended_early["ended_early"]) == (game, False, True)
    assert {result["card"]["player"] for result in played["results"] if result["won"]} == set(winners)
    assert len(played["recap"]) == len(recap)
    people = box.moderator.table.records.people
    assert {people[result["person"]].name for result in played["results"] if result["person"]} == {
        "Ada",
        "Bo",
    }
    assert all(game in person.knows for person in people.values())


def test_a_match_that_the_history_cannot_take_waits_across_a_restart_and_is_filed_once(tmp_path, monkeypatch):
    real = history.History.file

    def filed_but_unconfirmed(*arguments):
        real(*arguments)
        raise OSError

    box = Tabletop(7, folder=tmp_path).deal().until_phase("day")
    (tmp_path / HISTORY).mkdir()
    box.end_game()
    box.deal()
    (tmp_path / HISTORY).rmdir()
    with monkeypatch.context() as patched:
        patched.setattr(history.History, "file", filed_but_unconfirmed)
        box.restart()
    box.restart()
    assert (len(filed(tmp_path)), run_sql(tmp_path, "SELECT * FROM unfiled")) == (1, [])


def test_a_damaged_history_is_set_aside_and_stops_no_game(tmp_path):
    (tmp_path / HISTORY).write_bytes(b"not a database" * 99)
    Tabletop(7, folder=tmp_path).deal().until_phase("day").end_game()
    assert (len(filed(tmp_path)), (tmp_path / "damaged-1.db").read_bytes()) == (1, b"not a database" * 99)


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
