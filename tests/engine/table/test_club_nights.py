"""Two groups share a box through restarts, silences, joins, leaves, presses and answers, in any order."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from engine.rules.refusals import Refusal
from engine.runtime.moderator import Moderator
from engine.table.flows.evenings import MOST_PUT_AWAY
from engine.table.queries.guests import CHECK_SECONDS
from engine.table.seats.presence import AWAY_SECONDS
from engine.table.state import commands as c
from engine.wording.catalogue import catalogue
from tests.engine.tabletop import NoStore, Tabletop

# Each phone's key, and the name that its owner types. There is an Ada in both groups.
GROUPS = (
    {name: name for name in ("Ada", "Bo", "Cy", "Di", "Ed")},
    {"other Ada": "Ada"} | {name: name for name in ("Kim", "Lee", "Mo", "Ned")},
)
PHONES = GROUPS[0] | GROUPS[1]
ITEMS = (
    "bots/3",
    "lock/true",
    "lock/false",
    "game/at-night",
    "deal",
    "end_game",
    "to_lobby",
    "new_party/yes",
)
STEPS = 220
# The narrator's lines that say what Next will do, and the labels that it may then have.
PROMISES = {
    "resting": {"Carry on"},
    "restarted": {"Carry on"},
    "carry_on_game": {"Resume"},
    "request_carry_on": {"Allow"},
}


def substance(evening):
    """All that its people would miss."""
    party, match = evening.party, evening.party.match
    seats, phones = dict(party.seats), dict(party.phones)
    return seats, phones, party.game, dict(party.settings), match and match.state, list(evening.events)


def fork(box):
    twin = Tabletop.__new__(Tabletop)
    vars(twin).update(vars(box), utterances=[], orders=[], folder=None)
    table = box.moderator.table.bookmark().table
    table.records = deepcopy(table.records)
    table.put_on_the_table(table.evening)
    twin.moderator = Moderator(table, NoStore())
    return twin


class Club:
    def __init__(self, folder, seed):
        self.rng, self.box, self.seen = Random(seed), Tabletop(folder=folder), Counter()
        self.group = GROUPS[0]
        # By id, each evening as it was when it left the table.
        self.left = {}

    @property
    def records(self):
        return self.box.moderator.table.records

    def step(self):
        moves = {
            self.join: 5, self.all_join: 2, self.press: 5, self.answer: 4, self.host: 4, self.play: 2,
            self.leave: 1, self.all_leave: 0.5, self.restart: 2, self.silence: 0.7,
            self.ask_by_id: 1, self.look: 1,
        }  # fmt: skip
        (move,) = self.rng.choices(list(moves), list(moves.values()))
        if self.rng.random() < 0.12:
            self.group = self.rng.choice(GROUPS)
        move(self.rng.choice(list(self.group)))

    def attempt(self, command):
        before, old, said = self.records.evening, deepcopy(self.records.evening), len(self.box.utterances)
        result = self.box.attempt(command)
        assert not (isinstance(result, Refusal) and result.line.key == "table.refuse.broke"), command
        if self.records.evening.id != old.id:
            self.note_switch(old, before, by_leaving=isinstance(command, (c.LeaveSeat, c.Press)))
        self.check_that_all_agree_on_next(said)

    def note_switch(self, old, final, by_leaving):
        """Only leaving takes anything from an evening as it goes."""
        assert substance(final) == substance(old) or (by_leaving and not final.party.phones)
        if final.party.phones or final.party.match or final.party.last_match:
            self.left[old.id] = substance(final)
        if (was := self.left.pop(self.records.evening.id, None)) is not None:
            assert substance(self.records.evening) == was
            self.seen["brought back"] += 1

    def join(self, key):
        self.attempt(c.Join(key, PHONES[key], key))

    def all_join(self, _):
        for key in self.group:
            self.join(key)

    def look(self, key):
        self.attempt(c.Seen(key))

    def leave(self, key):
        self.attempt(c.LeaveSeat(key))

    def all_leave(self, _):
        for key in list(self.records.evening.party.phones):
            self.leave(key)
            if self.box.moderator.table.request:
                self.press(key, "next", held=True)

    def press(self, _, button=None, held=None):
        self.box.wait(0.6)
        button = button or self.rng.choice(("next", "next", "next", "select", "back"))
        held = button == "next" and self.rng.random() < 0.5 if held is None else held
        was_resting, label, evening = (
            self.box.table["undecided"],
            self.box.panel.next,
            self.records.evening.id,
        )
        self.attempt(c.Press(button, held))
        if button == "next" and label == "Carry on":
            assert (was_resting, self.box.table["undecided"], self.records.evening.id) == (
                True,
                False,
                evening,
            )
            self.seen["carried on by Next"] += 1
        elif button == "next" and not held and label != "Choose":
            assert self.records.evening.id == evening, "A short press changed the evening."

    def answer(self, key):
        if self.box.view(key)["evening_question"]:
            self.attempt(c.ChooseEvening(key, self.rng.random() < 0.5))

    def ask_by_id(self, key):
        if self.left:
            self.attempt(c.ChooseEvening(key, id=str(self.rng.choice(list(self.left)))))

    def host(self, _):
        table = self.box.moderator.table
        self.attempt(c.ChooseItem(table.key_of(table.host or "") or "", self.rng.choice((*ITEMS, "deal"))))

    def play(self, _):
        for key in self.group:
            for prompt in self.box.view(key)["prompts"][:1]:
                self.attempt(c.Act(key, prompt["id"], self.rng.choice(prompt["choices"])["id"]))
        self.box.wait(self.rng.choice((5, 50)))

    def restart(self, _):
        before, said = substance(self.records.evening), len(self.box.utterances)
        self.box.restart()
        assert substance(self.records.evening) == before
        assert self.box.table["undecided"] == bool(self.records.evening.party.phones)
        self.check_that_all_agree_on_next(said)

    def silence(self, _):
        self.box.wait(AWAY_SECONDS + 2 * CHECK_SECONDS)
        assert self.box.table["undecided"] == bool(self.records.evening.party.phones)

    def check_that_all_agree_on_next(self, said):
        label = self.box.panel.next
        for key in ("", *PHONES):
            view = self.box.view(key)
            assert view["table"]["next"] == label
            if view["you"] and view["you"]["hint"] in catalogue("en")["table.hint.paused"]:
                assert self.box.moderator.table.paused
        last = [utterance.text for utterance in self.box.utterances[said:] if utterance.text][-1:]
        for key, labels in PROMISES.items():
            if last and last[0] in catalogue("en")[f"table.say.{key}"]:
                assert label in labels, last
                self.seen[key] += 1

    def check_that_no_evening_is_lost(self):
        kept = {evening.id: substance(evening) for evening in self.records.put_away}
        if len(self.left) > MOST_PUT_AWAY:
            assert len(kept) == MOST_PUT_AWAY and list(self.left)[-1] in kept
            self.left = {number: was for number, was in self.left.items() if number in kept}
        assert kept == self.left

    def check_that_each_can_be_brought_back(self):
        for number, was in self.left.items():
            box = fork(self.box)
            self.find_a_seat(box, "a stranger", "Zed")
            box.do(c.ChooseEvening("a stranger", id=str(number)))
            box.wait_until(lambda: box.panel.next == "Allow")  # noqa: B023
            box.press(held=True)
            assert substance(box.moderator.table.evening) == was
            self.seen["could be brought back"] += 1

    def check_that_every_phone_has_a_way_forward(self):
        for key, name in PHONES.items():
            view = self.box.view(key)
            if view["put_away"]:
                assert (view["you"], view["prompts"], view["notes"]) == (None, [], [])
                if view["put_away"]["can_ask"] and not self.box.moderator.table.request:
                    result = fork(self.box).attempt(c.ChooseEvening(key, True))
                    assert not isinstance(result, Refusal) or result.line.key == "table.refuse.too_fast"
                self.seen["put away"] += 1
            self.find_a_seat(fork(self.box), key, name)

    def find_a_seat(self, box, key, name):
        """It does what its page offers, once any menu or request has gone and the table is unlocked."""
        table = box.moderator.table
        table.request, table.menu = None, replace(table.menu, path=())
        box.look(key)
        if resting := box.view(key)["table"]["resting"]:
            box.do(self.rng.choice((c.ChooseEvening(key, id=resting["id"]), c.ChooseEvening(key, False))))
        if box.view(key)["table"]["locked"]:
            table.party.locked = False
        if not box.view(key)["you"] and isinstance(box.attempt(c.Join(key, name, key)), Refusal):
            box.do(c.Join(key, "Second Ada", key))
        assert box.view(key)["you"] and not box.view(key)["evening_question"]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_order_nothing_is_lost_and_nobody_is_stuck(seed, tmp_path):
    club = Club(tmp_path, seed)
    for step in range(1, STEPS + 1):
        club.step()
        club.check_that_no_evening_is_lost()
        if step % 40 == 0:
            club.check_that_every_phone_has_a_way_forward()
    club.check_that_each_can_be_brought_back()
    assert {"brought back", "could be brought back", "put away", "resting"} <= set(club.seen), club.seen
