"""Guests who play on whatever phones they have, and write down all that the box acknowledges."""

import time
from collections import Counter

from engine.wording.languages import LANGUAGES
from tests.faults.guests import deal, move
from tests.faults.ledger import Ledger, parts_of
from tests.faults.roster import BOX, Roster
from tests.faults.watching import saved_evening

# How often a guest changes a language or a PIN, in place of playing.
FIDGETING = 0.06


class Players:
    """They make one request at a time, so a kill leaves at most one unanswered."""

    def __init__(self, box, handsets, rng):
        self.box, self.handsets, self.rng = box, handsets, rng
        self.host, self.roster, self.tally = handsets[0], Roster(handsets), Counter()
        self.ledger = self.turns_shown = None
        # The handset that awaits an answer, and the action or the roster's change that it has sent.
        self.waiting = self.action = self.change = None
        # What has been changed in mid-game since the box last started.
        self.changed = set()

    def settle_in(self):
        for handset in self.handsets:
            self._change_language(handset)
            for seat in handset.seats[::3] if handset.is_shared else ():
                handset.phone.post("/api/open", seat=seat)
                self._change_pin(handset, seat)
                handset.phone.post("/api/cover")

    def deal(self, setup):
        deal(self.host.phone, setup)
        sharers = [seat for handset in self.handsets if handset.is_shared for seat in handset.seats]
        self.ledger = Ledger(saved_evening(self.box.data_dir), sharers)
        assert len(self.ledger.state.players) == len(self.roster.pins)
        self.turns_shown = {handset: {} for handset in self.handsets}
        self.changed.clear()

    def play(self, turns, *, fidgeting=FIDGETING):
        """Returns False if the game ended first."""
        return all(self.take_a_turn(fidgeting) for _ in range(turns))

    def take_a_turn(self, fidgeting=FIDGETING):
        """Returns False once the game is over."""
        handset = self.rng.choice(self.handsets)
        view = handset.phone.view()
        table = view["table"]
        if table["phase"] == "over":
            return False
        if table["paused"] or _is_deadlocked(table):
            self._help_along()
        elif self.rng.random() < fidgeting:
            self._fidget(handset, view)
        elif not (self._pass_round if handset.is_shared else self._answer)(handset, view):
            time.sleep(0.01)
        return True

    def act(self, handset, body, *, counted=False):
        self.action = handset.seats, body
        is_taken = self._post(handset, "/api/act", body)
        self.action = None
        if is_taken and not counted:
            self.ledger.enter(handset.seats, body)
            self.tally["acknowledged"] += 1

    def open(self, handset, seat):
        return self._post(handset, "/api/open", self.roster.opening(seat))

    def _post(self, handset, path, body):
        """A refusal is right only if the game has moved on, or the guest is too quick."""
        self.waiting = handset
        status, answer = handset.phone.request("POST", path, body)
        self.waiting = None
        assert status in (200, 409, 429) or (status, path) == (400, "/api/act"), (path, body, answer)
        return status == 200

    def _answer(self, handset, view):
        if body := move(view, self.rng):
            self.act(handset, body)
        return body

    def _pass_round(self, handset, view):
        opened, turn = view["phone"]["open"], view["phone"]["turn"]
        is_in_turns = view["cover"]["least_seconds"] is not None
        if is_in_turns and view["prompts"]:
            self.turns_shown[handset][parts_of(view["prompts"][0]["id"])[1:3]] = turn
        if opened:
            owes = any(not prompt["aside"] for prompt in view["prompts"])
            goes_on = opened == turn and owes if is_in_turns else self.rng.random() < 0.7
            return (goes_on and self._answer(handset, view)) or self._post(handset, "/api/cover", {})
        if is_in_turns:
            return turn and self.open(handset, turn)
        if view["table"]["eyes_shut"] or (view["prompts"] and self.rng.random() < 0.8):
            return self._answer(handset, view | {"prompts": _in_any_order(view["prompts"], self.rng)})
        return self.open(handset, self.rng.choice(handset.seats))

    def _help_along(self):
        """Next resumes a game that was too quick for a busy machine, and ends a deadlocked day."""
        table = self.box.table()
        if table["paused"]:
            assert saved_evening(self.box.data_dir).party.match.paused_for == "idleness"
            self.tally["pauses for idleness"] += 1
        if table["paused"] or _is_deadlocked(table):
            self.box.press()
        else:
            time.sleep(0.01)

    def _fidget(self, handset, view):
        if handset.is_shared and view["you"] and self.rng.random() < 0.6:
            self._change_pin(handset, view["you"]["id"])
        elif self.rng.random() < 0.6:
            self._change_language(handset)
        else:
            language = self._another_language(BOX)
            change = self.roster.languages, BOX, language
            self._change("the box's language", change, self.host, "/api/menu", item=f"language/{language}")

    def _change_language(self, handset):
        language = self._another_language(handset)
        change = self.roster.languages, handset, language
        self._change("a phone's language", change, handset, "/api/seat", language=language)

    def _another_language(self, reader):
        return self.rng.choice([code for code in LANGUAGES if code != self.roster.languages[reader]])

    def _change_pin(self, handset, seat):
        pin = f"{self.rng.randrange(10_000):04}"
        self._change("a PIN", (self.roster.pins, seat, pin), handset, "/api/seat", pin=pin)

    def _change(self, what, change, handset, path, **body):
        self.change = values, key, value = change
        if self._post(handset, path, body):
            values[key] = value
            self.changed.add(what)
        self.change = None


def _in_any_order(prompts, rng):
    return rng.sample(prompts, len(prompts))


def _is_deadlocked(table):
    """The last two cannot outvote each other, and this day has days left. To the ledger, time is up."""
    living = sum(player["alive"] for player in table["players"])
    return table["unattended"] and table["phase"] == "day" and not table["beat"] and living == 2
