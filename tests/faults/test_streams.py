"""Each limit on streams in docs/reference/http.md, against the real server."""

import time
from contextlib import ExitStack, closing

import pytest

from tests.faults.guests import Tab, fidget, wait_for_true_views
from tests.faults.length import long_in_the_soak, soak_only
from tests.faults.watching import usage, wait_until_back_to
from tests.running import Phone, wait_until


@pytest.fixture
def open_tabs():
    with ExitStack() as stack:
        yield lambda phones: [stack.enter_context(closing(Tab(phone))) for phone in phones]


def test_a_fifth_tab_ends_the_oldest(box, open_tabs):
    (ada,) = box.seat(1)
    oldest, *others = open_tabs([ada] * 5)
    wait_until(lambda: oldest.shown() is None)
    fidget(ada)
    wait_for_true_views(others)


def test_with_every_stream_taken_a_player_still_gets_one_and_taps_still_work(box, open_tabs, figures):
    ada, bo = box.seat(2)
    crowd = [Phone(box).join(f"Guest {number}") for number in range(40)]
    before = usage(box)
    greedy, watchers = open_tabs(crowd * 4), open_tabs([Phone(box)] * 128)
    status, refusal = Phone(box).request("GET", "/api/events")
    assert (status, refusal["error"][:16]) == (429, "Too many screens")

    players = open_tabs([ada, bo])
    wait_until(lambda: sum(tab.shown() is None for tab in greedy) == 2)
    fidget(ada)
    living = [tab for tab in (*players, *greedy, *watchers) if tab.shown()]
    assert len(living) == 160 + 128
    wait_for_true_views(living)
    crowded = usage(box)
    assert crowded.threads <= before.threads

    for tab in living + greedy:
        tab.close()
    fidget(ada)
    after = wait_until_back_to(box, before)
    figures(before=before, crowded=crowded, after=after)


def test_streams_of_seats_that_have_left_give_way_to_a_player(box, open_tabs):
    (ada,) = box.seat(1)
    leavers = [Phone(box).join(f"Guest {number}") for number in range(40)]
    (kept,), abandoned = open_tabs([ada]), open_tabs((leavers * 4)[:159])
    for leaver in leavers:
        leaver.post("/api/leave")
    second = open_tabs([ada])
    wait_until(lambda: any(tab.shown() is None for tab in abandoned))
    fidget(ada)
    wait_for_true_views([kept, *second])


@soak_only
@long_in_the_soak
def test_a_stream_is_pinged_every_ten_seconds_and_ends_after_fifteen_minutes(box, figures):
    started = time.monotonic()
    status, content = Phone(box).request("GET", "/api/events")
    minutes, pings = (time.monotonic() - started) / 60, content.count(b"event: ping")
    figures(minutes=round(minutes, 1), pings=pings)
    assert status == 200
    assert 14.5 < minutes < 15.5
    assert 87 <= pings <= 90
