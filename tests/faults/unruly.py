"""A guest who does all the wrong things with a phone, and a child at the buttons."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.faults.guests import Tab, move
from tests.running import Phone


class Guest:
    def __init__(self, box, name, rng, calm):
        self.phone, self.name, self.rng, self.calm = Phone(box).join(name), name, rng, calm
        self.tabs = [Tab(self.phone)]
        self.tally = Counter()
        self._claiming_browser = None

    def misbehave(self):
        habits = {
            self.tap: 30,
            self.double_tap: 10,
            self.answer_late: 4,
            self.sleep: 3,
            self.reload: 3,
            self.open_a_second_tab: 2,
            self.leave: 0.5,
            self.change_browser: 0.3,
        }
        (habit,) = self.rng.choices(list(habits), list(habits.values()))
        self.settle_down()
        habit()
        self.tally[habit.__name__] += 1
        time.sleep(self.rng.uniform(0, 0.1))

    def settle_down(self):
        """Gets a seat again, if it has been lost."""
        if self.tabs[-1].shown()["you"] is None:
            # A request that was given up on may have been granted after all.
            self.phone.cookie = self._claiming_browser
            self.post("/api/join", name=self.name)
            self.reload()

    def is_playing(self):
        you = self.phone.view()["you"]
        return you and you["playing"]

    def post(self, path, **body):
        status, answer = self.phone.request("POST", path, body)
        assert status == 200 or (status in (400, 403, 409, 429) and answer["error"]), (status, answer)
        self.tally[f"status {status}"] += 1
        return status

    def tap(self, wait=0):
        view = self.rng.choice(self.tabs).shown()
        if body := move(view, self.rng):
            time.sleep(wait)
            if self.post("/api/act", **body) == 200:
                self.tally[f"answers in {view['table']['game']}"] += 1

    def answer_late(self):
        self.tap(wait=self.rng.uniform(0.1, 0.5))

    def double_tap(self):
        if body := move(self.tabs[-1].shown(), self.rng):
            with ThreadPoolExecutor(2) as thumbs:
                list(thumbs.map(lambda _: self.post("/api/act", **body), range(2)))

    def sleep(self):
        self.close()
        time.sleep(self.rng.uniform(0.1, 0.5))
        self.reload()

    def reload(self):
        self.close()
        self.tabs = [Tab(self.phone)]

    def open_a_second_tab(self):
        if len(self.tabs) < 3:
            self.tabs.append(Tab(self.phone))

    def leave(self):
        self.post("/api/leave")

    def change_browser(self):
        """Asks for the seat in a new browser, and goes back to the old one if nobody holds Next."""
        you, old = self.phone.view()["you"], self.phone.cookie
        self.phone.cookie = None
        if you and self.post("/api/claim", seat=you["id"]) == 200:
            self._claiming_browser = self.phone.cookie
            while self.phone.view()["claim"] and not self.calm.wait(0.1):
                pass
        if not self.phone.view()["you"]:
            self.phone.cookie = old
        self.reload()

    def close(self):
        for tab in self.tabs:
            tab.close()


def hammer(box, rng):
    """A few presses in a rush. Back is never held, as that switches the box off."""
    for _ in range(rng.randint(1, 6)):
        (button,) = rng.choices(("next", "select", "back"), (8, 2, 1))
        box.panel.post("/box/press", button=button, held=button != "back" and rng.random() < 0.05)
    time.sleep(rng.uniform(0, 0.8))
