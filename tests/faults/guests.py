"""Guests who know no game: they answer whatever their phones ask, in a way that brings it to an end."""

import time

from engine.games import GAMES
from tests.running import wait_until


def _setup(game, *, brisk=False):
    """With a short talk, if no vote ends that. In a brisk one, no night waits for a clock either."""
    settings, eyes_shut = {}, game.traits.eyes_shut
    is_automatic = any(
        option.key == "day_seconds" and option.none_is_auto for option in game.options(game.sizes[0])
    )
    if (is_automatic or getattr(game.settings_type(), "day_seconds", None)) and not game.traits.open_votes:
        settings["day_seconds"] = 1 if brisk else 10
    if brisk and eyes_shut:
        settings[eyes_shut.unless.setting] = eyes_shut.unless.value
    return {"game": game.id, "settings": settings}


SETUPS = {game.id: _setup(game) for game in GAMES.values()}
BRISK = {game.id: _setup(game, brisk=True) for game in GAMES.values()}
# A game may go on for ever if its secret ballots close before a busy machine's phones can vote.
SPEEDS = {game.id: 200 if game.traits.open_votes else 40 for game in GAMES.values()}
FORUM = {"game": "egghunt", "settings": {"pace": "forum"}}


def deal(host, setup):
    host.post("/api/setup", **setup)
    host.post("/api/menu", item="deal")


def move(view, rng):
    """A body for `/api/act`, or None if nothing is asked."""
    if not view["prompts"]:
        return None
    prompt = view["prompts"][0] if rng.random() < 0.6 else rng.choice(view["prompts"])
    if prompt["text"]:
        return {"prompt": prompt["id"], "text": f"Note {rng.randrange(1000)}"}
    choices = [choice["id"] for choice in prompt["choices"]]
    if prompt["pick"] > 1:
        major = [choice["id"] for choice in prompt["choices"] if not choice.get("minor")]
        return {"prompt": prompt["id"], "choices": rng.sample(major, prompt["pick"])}
    usual = "done" if "done" in choices else choices[0]
    return {"prompt": prompt["id"], "choice": usual if rng.random() < 0.6 else rng.choice(choices)}


def play_to_the_end(phones, rng):
    """Returns the seconds that each acknowledged action took."""
    took = []

    def go_round():
        for phone in phones:
            view = phone.view()
            if view["table"]["phase"] == "over":
                return True
            if body := move(view, rng):
                started = time.monotonic()
                status, answer = phone.request("POST", "/api/act", body)
                assert status < 500, answer
                if status == 200:
                    took.append(time.monotonic() - started)
        return False

    wait_until(go_round, 200)
    return took


def timeless(view):
    """Time passing is no change."""
    return view | {"table": view["table"] | {"seconds_left": None}}


class Tab:
    """A page that is open on a phone."""

    def __init__(self, phone):
        self.phone, self.stream = phone, phone.listen()
        assert self.stream.status == 200
        self._shown = self.stream.next()

    def shown(self):
        """The latest view, or None once the stream has ended."""
        while not self.stream.views.empty():
            self._shown = self.stream.next()
        return self._shown

    def is_true(self):
        truth, shown = self.phone.view(), self.shown()
        assert shown, "The stream ended."
        return timeless(shown) == timeless(truth)

    def close(self):
        self.stream.close()


def wait_for_true_views(tabs):
    for tab in tabs:
        wait_until(tab.is_true)


def fidget(phone, times=1):
    """Changes every view in the lobby."""
    for _ in range(times):
        phone.post("/api/seat", sitting_out=not phone.view()["you"]["sitting_out"])
