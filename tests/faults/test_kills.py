"""`kill -9` loses no acknowledged action, and doubles none."""

import http.client
import random
import re
import signal
import threading
import time
from collections import Counter

import pytest

from tests.faults.guests import FORUM, SETUPS, SPEEDS, deal, move
from tests.faults.ledger import Ledger
from tests.faults.length import SOAK, long_in_the_soak
from tests.faults.watching import errors_logged, saved_record, wait_until_all_have_ended
from tests.running import RunningBox

# For each of the four setups.
EVENINGS, KILLS_EACH = (10, 25) if SOAK else (1, 2)
HEAD_COUNT = 7


class Evening:
    """Plays game after game, through as many deaths of the box as are asked for."""

    def __init__(self, box, setup, rng):
        self.box, self.setup, self.rng = box, setup, rng
        self.phones = box.seat(HEAD_COUNT)
        self.tally = Counter()
        self.ledger = self.unanswered = None

    def deal(self):
        deal(self.phones[0], self.setup)
        self.ledger = Ledger(saved_record(self.box.data_dir))

    def take_a_turn(self):
        """Returns False once the game is over."""
        phone = self.rng.choice(self.phones)
        view = phone.view()
        table = view["table"]
        living = sum(player["alive"] for player in table["players"])
        if table["unattended"] and table["phase"] == "day" and not table["beat"] and living == 2:
            # The last two cannot outvote each other, and this day has days left. To the ledger, time is up.
            self.box.press()
        elif body := move(view, self.rng):
            self.send(phone, body)
        else:
            time.sleep(0.01)
        return table["phase"] != "over"

    def send(self, phone, body, *, counted=False):
        self.unanswered = phone, body
        status, answer = phone.request("POST", "/api/act", body)
        self.unanswered = None
        assert status < 500, answer
        if status == 200 and not counted:
            self.ledger.enter(phone.id, body)
            self.tally["acknowledged"] += 1

    def play(self, turns):
        """Returns False if the game ended first."""
        return all(self.take_a_turn() for _ in range(turns))

    def play_until_killed(self, *, in_a_commit):
        """A game that ends first is killed on its last screen."""
        fuse = self.box.folder / "fuse"
        killer = threading.Timer(self.rng.uniform(0, 0.02), self.box.process.kill)
        self.play(self.rng.randrange(30))
        with pytest.raises((OSError, http.client.HTTPException)):
            if in_a_commit:
                fuse.write_text(str(self.rng.randrange(20)))
                self.play(10_000)
            killer.start()
            while True:
                self.take_a_turn()
        assert self.box.process.wait(30) == -signal.SIGKILL, self.box.output()
        if killer.ident:
            killer.join()
        fuse.unlink(missing_ok=True)
        wait_until_all_have_ended(self.box)
        assert not errors_logged(self.box)
        cuts = re.findall(r"Killed (in a \w+ of \S+)", self.box.output())
        self.tally.update(["kills", *cuts, *["in a commit"] * len(cuts)])

    def recover(self):
        phone, body = self.unanswered or (None, None)
        counted = self.ledger.reconcile(saved_record(self.box.data_dir), body and (phone.id, body))
        self.box.start()
        waits = self.ledger.state.ending is None and self.setup != FORUM
        self.check_phones(paused=waits)
        if waits:
            self.box.press()
        if body:
            self.tally["retried, and had counted" if counted else "retried, and had not"] += 1
            self.send(phone, body, counted=counted)

    def check_phones(self, *, paused):
        for phone in self.phones:
            view = phone.view()
            you, table = view["you"], view["table"]
            assert (you["id"], you["card"] and you["card"]["id"]) == (phone.id, self.ledger.card(phone.id))
            assert (table["paused"], table["round"], table["faults"]) == (paused, self.ledger.state.round, [])

    def close_the_game(self):
        self.ledger.reconcile(saved_record(self.box.data_dir))
        self.tally["games finished"] += 1
        scored = [score["games"] for score in self.box.table()["scores"]]
        assert scored == [self.tally["games finished"]] * HEAD_COUNT
        self.phones[0].post("/api/menu", item="to_lobby")


@long_in_the_soak
@pytest.mark.parametrize("name", [*SETUPS, "forum"])
@pytest.mark.parametrize("seed", range(EVENINGS))
def test_a_killed_box_loses_nothing_and_doubles_nothing(tmp_path, bad_disk, name, seed, figures):
    with RunningBox(tmp_path, speed=SPEEDS.get(name, 100), env={"LD_PRELOAD": bad_disk}) as box:
        evening = Evening(box, SETUPS.get(name, FORUM), random.Random(f"{name} {seed}"))
        tally = evening.tally
        evening.deal()
        while tally["kills"] < KILLS_EACH or not tally["in a commit"]:
            if box.table()["phase"] == "over":
                evening.close_the_game()
                evening.deal()
            evening.play_until_killed(in_a_commit=tally["kills"] % 2 == 0)
            evening.recover()
        assert not evening.play(20_000), "The game never finished."
        evening.close_the_game()
    figures(**tally)
