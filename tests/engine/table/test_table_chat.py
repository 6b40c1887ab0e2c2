"""The table chat is kept with its evening, and reaches nobody else by being kept."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

from engine.rules.refusals import Refusal
from engine.runtime.rows import Rows
from engine.table.remote import chat
from engine.table.state import commands
from tests.engine.remote_table import RemoteTable
from tests.engine.table.test_who_sees_whom import PLAIN
from tests.engine.tabletop import Tabletop


def chats(box):
    return {key: box.view(key)["chat"]["lines"] for key in box.guests}


def at_night(folder=None):
    box = RemoteTable(6, 1, settings=PLAIN, folder=folder)
    box.chat("Bo@", "Good evening")
    wolf = next(key for key in box.deal().holders("werewolf") if key in box.remote)
    box.until_asked(wolf)
    return box, wolf


def test_each_phone_has_the_same_chat_after_a_deal_a_restart_and_a_move_by_code(tmp_path):
    box, wolf = at_night(tmp_path)
    box.chat(wolf, "Whom shall we eat?")
    before = chats(box)
    assert (len(before[wolf]), len(before[box.room[0]])) == (2, 1)
    box.restart()
    assert chats(box) == before
    box.do(commands.Rejoin("", box.view(wolf)["personal_code"], "new@"))
    assert (box.view("new@")["chat"]["lines"], box.view("new@")["chat"]["count"]) == (before[wolf], 2)
    box.store.close()


def test_the_chat_goes_away_with_its_evening_and_comes_back_with_it(tmp_path):
    box = RemoteTable(3, folder=tmp_path)
    box.chat("Bo@", "Last week")
    box.restart()
    box.join("Zed", "Zed@")
    box.chat("Zed@", "Tonight")
    box.restart()
    assert (box.view("Ada@")["chat"], box.view("Zed@")["chat"]["lines"]) == (None, ["Zed: Tonight"])
    for key in ("Ada@", "Bo@"):
        box.do(commands.ChooseEvening(key, True))
    assert (box.view("Ada@")["chat"]["lines"], box.view("Zed@")["chat"]) == (["Bo: Last week"], None)
    box.store.close()


def test_a_werewolf_whose_seat_moves_into_the_room_leaves_the_packs_chat_behind():
    box, wolf = at_night()
    box.chat(wolf, "Whom shall we eat?")
    box.until_asked(wolf, "vote")
    box.do(commands.Claim("", box.seat(wolf), "in the room", "somewhere"))
    box.press(held=True)
    assert box.view("in the room")["chat"]["lines"] == ["Bo: Good evening"]


def test_what_the_narrator_reads_to_the_room_is_in_no_log_caption_or_remote_sound():
    box = RemoteTable(2, 2)
    box.chat("Ada@", "Between us")
    box.chat(box.room[0], "Between us too")
    box.join("Zed", "Zed@")
    (read_out,) = (each for each in box.utterances if "Between us" in "".join(each.parts))
    assert read_out.remote
    everywhere_else = (box.view(""), box.view("Zed@"), box.moderator.outcome.snapshot.log(), read_out.remote)
    assert "Between" not in str(everywhere_else)


def test_a_message_is_one_row_which_no_later_save_writes_again():
    box = RemoteTable(5).deal().until_phase("day")
    box.until_asked("Ada@", "vote")
    table = box.moderator.table
    box.chat("Ada@", "One")
    before = Rows(table.records)
    box.chat("Bo@", "Two")
    after = Rows(table.records, before)
    box.vote("Ada@", "Bo@")
    voted = Rows(table.records, after).changes_since(after)
    assert (after.changes_since(before)["chat"], "evening" in voted, "chat" in voted) == ([1], True, False)
    assert "Two" not in str(table.party)


def test_a_nights_message_changes_nothing_that_others_see_even_if_the_disk_refuses_it():
    box, wolf = at_night()
    others = ["", *(key for key in box.guests if key not in box.holders("werewolf"))]
    before = [box.view(key) for key in others], box.panel, len(box.utterances)
    assert box.chat(wolf, "Saved") is None
    box.store.save = lambda records: False
    assert isinstance(box.chat(wolf, "Unsaved"), Refusal)
    assert ([box.view(key) for key in others], box.panel, len(box.utterances)) == before
    assert (box.readers_of("Unsaved"), wolf in box.readers_of("Saved")) == ([], True)


def test_a_long_chat_is_cut_down_on_disk_to_what_the_phones_show(tmp_path, monkeypatch):
    monkeypatch.setattr(chat, "MOST_STORED", 30)
    box = RemoteTable(2, folder=tmp_path)
    for number in range(35):
        box.wait(3)
        box.chat("Ada@", str(number))
    assert box.view("Bo@")["chat"]["count"] == 35
    box.restart()
    assert chats(box)["Bo@"] == [f"Ada: {number}" for number in range(15, 35)]
    box.store.close()
    with closing(sqlite3.connect(tmp_path / "duskbox.db")) as database:
        assert database.execute("SELECT count(*) FROM chat").fetchone() == (24,)


def test_the_chat_that_version_2_kept_in_its_log_moves_out_of_it(tmp_path):
    sample = Path(__file__).parents[2] / "saved" / "version-2" / "chat.db.gz"
    (tmp_path / "duskbox.db").write_bytes(gzip.decompress(sample.read_bytes()))
    box = Tabletop(folder=tmp_path)
    assert box.view("Bo@")["chat"]["lines"] == ["Ada: Can you hear me?", "Cy: We can"]
    assert "Ada writes: Can you hear me?" in box.spoken
    assert "hear me" not in str(box.moderator.outcome.snapshot.log())
    box.store.close()
