"""A whole table with no threads, on a clock that the test moves."""

import json

from msgspec.structs import replace

from device.spelling import BoxSpelling
from engine.rules.refusals import Refusal
from engine.runtime.moderator import Moderator
from engine.runtime.store import Store
from engine.table.queries import asking
from engine.table.state import commands
from engine.table.state.table import BoxSettings, Table
from tests.engine.playing import NAMES


class NoStore:
    def save(self, records):
        return True

    def file_finished_matches(self, records):
        records.unfiled = ()

    def erase_forgotten(self, records):
        records.box = replace(records.box, erasing=None)


class Tabletop:
    """A guest's key is their name. With a `folder` it saves for real, and can restart."""

    def __init__(self, head_count=0, game=None, *, folder=None, narrated=False, seed="seed", **settings):
        self.folder = folder
        self.box = BoxSettings(narrated=narrated, new_seed=lambda: seed, spelling=BoxSpelling())
        self.now = 1000.0
        self.utterances, self.orders = [], []
        self._boot()
        self.guests = NAMES[:head_count]
        for name in self.guests:
            self.join(name)
        if game or settings:
            self.do(commands.Setup(self.guests[0], game or "werewolf", settings))

    def _boot(self):
        self.store = Store(self.folder) if self.folder else NoStore()
        self.moderator = Moderator(Table(self.store.open() if self.folder else None, self.box), self.store)
        self.do(commands.Started())

    def restart(self):
        self.store.close()
        self.now = 5.0
        self._boot()

    def attempt(self, command):
        """Returns the answer, or the Refusal."""
        (result,) = self.moderator.handle([command], self.now)
        self.utterances += self.moderator.outcome.utterances
        self.orders += self.moderator.outcome.orders
        return result

    def do(self, command):
        result = self.attempt(command)
        if isinstance(result, Refusal):
            raise result
        return result

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.moderator.next_deadline()) is not None and due <= end:
            self.now = max(self.now, due)
            self.attempt(self.moderator.take_due_timer(self.now))
        self.now = end

    def wait_until(self, condition, limit=3600):
        deadline = self.now + limit
        while not condition():
            due = self.moderator.next_deadline()
            assert due is not None and due <= deadline, "It never happened."
            self.wait(max(0, due - self.now) + 1e-9)

    def finish_speech(self):
        self.do(commands.Spoken(max(utterance.number for utterance in self.utterances)))

    def join(self, name, key=None):
        self.do(commands.Join("", name, key or name))

    def press(self, button="next", *, held=False, after=0.6):
        self.wait(after)
        self.attempt(commands.Press(button, held))

    def choose(self, item, key=None):
        self.do(commands.ChooseItem(key or self.guests[0], item))

    def answer(self, key, choice=None):
        prompt = self.view(key)["prompts"][0]
        ids = [choice["id"] for choice in prompt["choices"]]
        if prompt["pick"] > 1 and not choice:
            self.do(commands.Act(key, prompt["id"], choices=tuple(ids[: prompt["pick"]])))
        else:
            self.do(commands.Act(key, prompt["id"], choice or ids[0]))

    def prompt(self, key, kind):
        return next((prompt for prompt in self.view(key)["prompts"] if prompt["kind"] == kind), None)

    def vote(self, voter, target):
        self.do(commands.Act(voter, self.prompt(voter, "vote")["id"], self.seat(target)))

    def finish_turn(self, key, avoid=()):
        """Gives a last answer in a phase where everyone has to."""
        choices = self.view(key)["prompts"][0]["choices"]
        welcome = [choice["id"] for choice in choices if choice["label"] not in avoid]
        self.answer(key, "done" if "done" in welcome else next(iter(welcome), None))

    def pick_on_box(self, *labels):
        """Steps to each label in turn with Select, and confirms it with Next."""
        for label in labels:
            for _ in range(len(self.panel.menu.rows)):
                if self.panel.menu.rows[self.panel.menu.cursor][0] != label:
                    self.press("select", after=0.1)
            assert self.panel.menu.rows[self.panel.menu.cursor][0] == label, self.panel.menu
            self.press(after=0.1)

    @property
    def waits_for_answers(self):
        """No clock will end this phase, and Next is not meant to."""
        table = self.moderator.table
        phase = table.in_play and table.phase
        return bool(phase and not phase.seconds and phase.next and phase.next.must_hold)

    def give_awaited_answers(self):
        """In such a phase, each phone that is asked takes the first choice. Returns whether any was."""
        table, has_answered = self.moderator.table, False
        phase = table.in_play and table.phase_id
        for key in list(table.party.phones) if self.waits_for_answers else ():
            if table.phase_id == phase and self.view(key)["prompts"]:
                self.answer(key)
                has_answered = True
        return has_answered

    def wait_for_next(self):
        """Until Next may end this phase."""
        table = self.moderator.table
        self.wait_until(lambda: asking.next_button(table) or not table.phase.next)

    def cut_short(self):
        """Ends the phase with Next, in spite of its warning."""
        self.wait_for_next()
        self.press()
        self.press(held=self.panel.hold)

    def play_until(self, condition):
        """Like `wait_until`, but the guests answer wherever the game would otherwise wait for ever."""
        while not condition():
            if not self.give_awaited_answers():
                self.wait_until(lambda: condition() or self._is_awaited())
        return self

    def _is_awaited(self):
        phones = self.moderator.table.party.phones
        return self.waits_for_answers and any(self.view(key)["prompts"] for key in phones)

    def play_out(self):
        """Leaves the game to the bots and the clocks. It ends a day that has none, or answers if it must."""
        for _ in range(500):
            if self.table["phase"] == "over":
                return
            self.wait(90)
            if self.table["paused"]:
                self.press()
            if self.waits_for_answers:
                self.give_awaited_answers()
            elif self.table["phase"] == "day" and self.table["seconds_left"] is None:
                self.press(after=0)
                self.press()
        raise AssertionError("The game never ended.")

    def end_game(self):
        """Ends the game early, and goes on to the lobby."""
        self.choose("end_game")
        self.press(held=True)
        self.choose("to_lobby")

    def look(self, *keys):
        """These phones ask for their view."""
        for key in keys:
            self.do(commands.Seen(key))

    def deal(self):
        """Deals, and has everyone tap Got it."""
        self.press()
        for guest in self.guests:
            self.answer(guest)
        return self

    def until_phase(self, *phases):
        self.wait_until(lambda: self.table["phase"] in phases)
        return self

    def view(self, key=""):
        return json.loads(self.moderator.outcome.snapshot.view(key).json(self.now))

    def seat(self, key):
        return self.view(key)["you"]["id"]

    def holders(self, card):
        return [
            guest
            for guest in self.guests
            if ((self.view(guest)["you"] or {}).get("card") or {}).get("id") == card
        ]

    def summary(self):
        """How the game stands, in terms that a change of wording leaves alone."""
        views = {guest: self.view(guest) for guest in self.guests}
        return {
            "table": {key: self.table[key] for key in ("game", "phase", "round", "votes")},
            "alive": {player["name"]: player["alive"] for player in self.table["players"]},
            "cards": {guest: (view["you"]["card"] or {}).get("id") for guest, view in views.items()},
            "notes": {guest: len(view["notes"]) for guest, view in views.items()},
        }

    @property
    def table(self):
        return json.loads(self.moderator.outcome.snapshot.whole_table().table_json(self.now))

    @property
    def panel(self):
        return self.moderator.outcome.panel

    @property
    def spoken(self):
        return self.moderator.outcome.snapshot.spoken()
