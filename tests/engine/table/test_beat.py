"""With a sealed phone at the table, secret phases are saved on the beat, and outlast their clocks."""

import msgspec
import pytest

from engine.table.match.clock import GRACE_SECONDS
from engine.table.queries.guests import SEALED
from engine.table.state import commands as c
from tests.engine.tabletop import Tabletop


def sealed_table(game="werewolf", head_count=7, bots=0, **settings):
    box = Tabletop(head_count, game, **settings)
    for name in box.guests:
        box.do(c.PageOpened(SEALED + name, name))
    box.guests = [SEALED + name for name in box.guests]
    if bots:
        box.choose(f"bots/{bots}")
    return box.deal()


def count_commits(box):
    """The times at which something new is saved from now on."""
    times, last = [], [msgspec.json.encode(box.moderator.table.records)]

    def save(record):
        if (encoded := msgspec.json.encode(record)) != last[0]:
            times.append(box.now)
            last[0] = encoded
        return True

    box.store.save = save
    return times


def beats(box, count, taps=()):
    """The taps go with the first. Returns the time of each."""
    times = []
    for number in range(count):
        box.moderator.handle([*(() if number else taps), c.Beat()], box.now)
        times.append(box.now)
        box.wait(0.25)
    return times


def first_choice(box, guest):
    prompt = box.view(guest)["prompts"][0]
    return c.Act(guest, prompt["id"], prompt["choices"][0]["id"])


def in_the_packs_call():
    box = sealed_table()
    wolf = box.holders("werewolf")[0]
    box.wait_until(lambda: box.prompt(wolf, "attack") and box.table["clock_speed"])
    return box, wolf


@pytest.mark.parametrize("taps", [True, False])
def test_a_call_is_saved_once_on_each_beat_whether_or_not_anyone_taps(taps):
    box, wolf = in_the_packs_call()
    commits = count_commits(box)
    assert beats(box, 30, [first_choice(box, wolf)] if taps else []) == commits
    assert bool(box.prompt(wolf, "attack")["chosen"]) == taps


def test_bots_cast_their_secret_ballots_in_the_beats_own_commit():
    box = sealed_table("at-night", head_count=2, bots=3).until_phase("vote")
    box.wait_until(lambda: box.table["clock_speed"])
    commits = count_commits(box)
    assert beats(box, 48) == commits
    assert len(box.moderator.table.match.state.ballots) == 3


def test_bots_play_on_if_the_beat_stops():
    box = sealed_table("at-night", head_count=2, bots=3).until_phase("vote")
    beats(box, 1)
    box.wait(15)
    assert len(box.moderator.table.match.state.ballots) == 3


@pytest.mark.parametrize(
    ("game", "settings", "commits"),
    [("werewolf", {}, 0), ("egghunt", {}, 4), ("egghunt", {"pace": "forum"}, 0)],
)
def test_by_day_only_egghunt_at_a_table_is_saved_on_the_beat(game, settings, commits):
    box = sealed_table(game, **settings).until_phase("day")
    box.wait_until(lambda: box.prompt(box.guests[0], "vote"))
    saved = count_commits(box)
    for _ in range(4):
        box.do(c.Beat())
    assert len(saved) == commits


def test_a_tap_that_waited_for_the_beat_counts_after_the_clock_has_ended():
    box, wolf = in_the_packs_call()
    tap = first_choice(box, wolf)
    box.wait(box.table["seconds_left"] + GRACE_SECONDS - 0.01)
    box.do(tap)
    assert box.prompt(wolf, "attack")["chosen"] == tap.choice
    box.wait(0.02)
    assert not box.prompt(wolf, "attack")


@pytest.mark.parametrize("taps", [True, False])
def test_a_failing_disk_pauses_on_the_next_beat_whether_or_not_anyone_taps(taps):
    box, wolf = in_the_packs_call()
    box.store.save = lambda record: False
    beats(box, 1, [first_choice(box, wolf)] if taps else [])
    assert box.table["paused"]


def test_a_page_takes_over_its_cookies_seat_in_an_evening_that_is_put_away(tmp_path):
    box = Tabletop(5, folder=tmp_path).deal()
    card = box.view("Bo")["you"]["card"]
    box.restart()
    box.join("Stranger")
    box.do(c.PageOpened(SEALED + "Bo", "Bo"))
    box.restart()
    box.look("Bo", SEALED + "Bo")
    assert box.view("Bo")["put_away"] is None
    box.do(c.ChooseEvening(SEALED + "Bo", True))
    box.press(held=True)
    assert box.view("Bo")["you"] is None
    assert box.view(SEALED + "Bo")["you"]["card"] == card
