"""A kill while a match is filed, a person forgotten or a season begun leaves that done whole, or not at all.

The soak kills the box at each write and sync of these in turn.
"""

import http.client
import itertools
import re
import shutil
from contextlib import suppress

import pytest

from tests.engine.club import files_that_hold, made_up_match, move_on, next_week, play_a_game
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop
from tests.faults.length import SOAK, long_in_the_soak
from tests.faults.watching import errors_logged
from tests.running import Phone, RunningBox, wait_until
from web.exchange.identity import COOKIE, key_of

LEAVER = "Priyamvada"
GUESTS = [*NAMES[:3], LEAVER]


def phone_of(box, name):
    phone = Phone(box)
    phone.cookie = f"{COOKIE}={name}"
    return phone


def after_one_game(folder):
    box = next_week(Tabletop(folder=folder), *GUESTS, keys=[key_of(name) for name in GUESTS])
    box.choose("game/at-night")
    play_a_game(box)
    return box


def games_each(box, query=""):
    return {
        row["name"]: row["games"] for row in phone_of(box, "Ada").get(f"/api/standings{query}")["standings"]
    }


class Filing:
    short_fuse = "3 /history.db"

    def prepare(self, folder):
        """The second game is left one step from its end."""
        box = after_one_game(folder.with_name("played"))
        box.choose("deal")
        while box.moderator.table.in_play:
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(box.folder, folder)
            move_on(box)
        box.store.close()

    def do(self, box):
        def is_over():
            table = box.table()
            if table["phase"] != "over" and table["paused"]:
                box.press()
            for phone in (phone_of(box, name) for name in GUESTS):
                for prompt in phone.view()["prompts"][:1]:
                    phone.request(
                        "POST", "/api/act", {"prompt": prompt["id"], "choice": prompt["choices"][0]["id"]}
                    )
            return table["phase"] == "over"

        wait_until(is_over)

    def check(self, box, was_acknowledged):
        is_over = box.table()["phase"] == "over"
        assert is_over or not was_acknowledged
        assert games_each(box) == dict.fromkeys(GUESTS, 1 + is_over)
        self.do(box)
        assert games_each(box) == dict.fromkeys(GUESTS, 2)
        assert len(phone_of(box, "Ada").get("/api/history/games")["games"]) == 2


class Forgetting:
    short_fuse = "2 /history.db"

    def prepare(self, folder):
        box = after_one_game(folder)
        box.store.history.file([made_up_match(0, "ab", typed=f"{LEAVER} did it")])
        box.store.close()
        (folder / "damaged-1.db").write_text(LEAVER)

    def do(self, box):
        phone_of(box, LEAVER).post("/api/forget")
        box.press(held=True)

    def check(self, box, was_acknowledged):
        if LEAVER in games_each(box):
            assert not was_acknowledged
            assert {"history.db", "damaged-1.db"} < set(files_that_hold(box.data_dir, LEAVER))
            self.do(box)
        assert files_that_hold(box.data_dir, LEAVER) == []
        assert games_each(box) == dict.fromkeys(NAMES[:3], 1)


class NewSeason:
    short_fuse = "1 .db"

    def prepare(self, folder):
        after_one_game(folder).store.close()

    def do(self, box):
        phone_of(box, "Ada").post("/api/menu", item="new_season/yes")

    def check(self, box, was_acknowledged):
        if games_each(box):
            assert not was_acknowledged
            self.do(box)
        assert phone_of(box, "Ada").get("/api/history")["season"] == 2
        assert (games_each(box), games_each(box, "?season=1")) == ({}, dict.fromkeys(GUESTS, 1))


@long_in_the_soak
@pytest.mark.parametrize("write", [Filing(), Forgetting(), NewSeason()], ids=lambda each: type(each).__name__)
def test_a_kill_leaves_it_done_whole_or_not_at_all(tmp_path, bad_disk, write, figures):
    write.prepare(tmp_path / "prepared")
    cuts = []
    for fuse in (f"{count} .db" for count in itertools.count()) if SOAK else [write.short_fuse]:
        box = RunningBox(tmp_path / str(len(cuts)), speed=20, env={"LD_PRELOAD": bad_disk})
        shutil.copytree(tmp_path / "prepared", box.data_dir)
        was_acknowledged = False
        with box:
            (box.folder / "fuse").write_text(fuse)
            with suppress(OSError, http.client.HTTPException):
                write.do(box)
                was_acknowledged = True
            box.kill()
        (box.folder / "fuse").unlink()
        cut = re.findall(r"Killed (in a \w+ of \S+)", box.output())
        with box:
            write.check(box, was_acknowledged)
            assert (errors_logged(box), box.table()["faults"]) == ([], [])
        if not cut:
            break
        cuts += cut
    assert cuts
    figures(kills=len(cuts), **{cut: cuts.count(cut) for cut in cuts})
