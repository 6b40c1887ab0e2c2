"""Twenty unruly phones, and hammered buttons."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.games import GAMES
from tests.engine.playing import NAMES
from tests.faults.guests import SETUPS, SPEEDS, play_to_the_end, wait_for_true_views
from tests.faults.length import SOAK, long_in_the_soak
from tests.faults.seatings import loopback_box
from tests.faults.unruly import Guest, hammer
from tests.faults.watching import errors_logged
from tests.running import wait_until

BOUTS, BOUT_SECONDS = (8, 15) if SOAK else (1, 2)


def get_a_game_going(guests, game):
    """What a patient host does, whatever the buttons have done. Any of it may be refused."""
    views = {guest: guest.phone.view() for guest in guests}
    seated = [guest for guest in guests if views[guest]["you"]]
    host = next((guest for guest in seated if views[guest]["you"]["host"]), None)
    table = views[guests[-1]]["table"]
    if not host:
        return False
    if table["locked"]:
        host.post("/api/menu", item="lock/false")
    if table["phase"] == "over":
        host.post("/api/menu", item="to_lobby")
    elif table["paused"]:
        host.post("/api/menu", item="resume")
    elif table["phase"] == "lobby":
        for place, guest in enumerate(seated):
            if views[guest]["you"]["sitting_out"] != (sits_out := place >= GAMES[game].sizes[-1]):
                guest.post("/api/seat", sitting_out=sits_out)
        host.post("/api/menu", item="bots/0")
        host.post("/api/setup", **SETUPS[game])
        host.post("/api/menu", item="deal")
    return table["phase"] not in ("lobby", "over") and not table["paused"]


def tally_of(guests):
    return sum((guest.tally.copy() for guest in guests), Counter())


def run_riot(box, guests, game, rng, calm):
    def until_calm(deed, *arguments):
        while not calm.is_set():
            deed(*arguments)

    calm.clear()
    with ThreadPoolExecutor(len(guests) + 1) as pool:
        deeds = [pool.submit(until_calm, guest.misbehave) for guest in guests]
        deeds.append(pool.submit(until_calm, hammer, box, rng))
        end = time.monotonic() + BOUT_SECONDS

        def had_enough():
            get_a_game_going(guests, game)
            time.sleep(0.5)
            enough = time.monotonic() > end and tally_of(guests)[f"answers in {game}"] >= 20
            return enough or any(deed.done() for deed in deeds)

        try:
            wait_until(had_enough, 120)
        finally:
            calm.set()
    for deed in deeds:
        deed.result()


def carry_on_calmly(box, guests, game):
    """The host's menu has a rate limit, so the big button helps."""
    if box.table()["paused"]:
        box.press("back")
        box.press()
    if box.table().get("unattended"):
        # The buttons have found forum pace, whose clocks last days.
        for guest in guests:
            guest.post("/api/menu", item="end_game")
        box.press(held=True)
        return False
    for guest in guests:
        guest.settle_down()
    return get_a_game_going(guests, game)


@long_in_the_soak
@pytest.mark.parametrize("game", SETUPS)
def test_a_bad_party_breaks_nothing(tmp_path, game, figures):
    rng, calm = random.Random(game), threading.Event()
    # With the door shut, the buttons could find "Invite from afar", which starts a real tunnel.
    with loopback_box(tmp_path, is_online=True, speed=SPEEDS[game]) as box:
        guests = [Guest(box, name, random.Random(f"{game} {name}"), calm) for name in NAMES]
        try:
            for _ in range(BOUTS):
                wait_until(lambda: carry_on_calmly(box, guests, game))
                run_riot(box, guests, game, rng, calm)
                wait_until(lambda: box.table()["phase"] == "over" or carry_on_calmly(box, guests, game))
                play_to_the_end([box.panel, *(guest.phone for guest in guests if guest.is_playing())], rng)
                wait_for_true_views(tab for guest in guests for tab in guest.tabs)
        finally:
            for guest in guests:
                guest.close()
        figures(presses=sum(box.state()["presses"].values()), **tally_of(guests))
        assert not errors_logged(box)
