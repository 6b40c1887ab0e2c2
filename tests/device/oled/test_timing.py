import pytest

from device.oled.timing import FrameTimer, Timestamps
from engine.table.state.countdown import Countdown
from tests.device.oled.panels import game


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0, "0:00"), (0.2, "0:01"), (59.5, "1:00"), (3600, "60:00"), (3601, "1h 01m"), (72 * 3600, "72h 00m")],
)
def test_a_countdown_rounds_up(seconds, text):
    assert FrameTimer(Timestamps(0)).countdown(game("day", "Day 1", clock=Countdown(seconds))) == text


@pytest.mark.parametrize(
    ("clock", "until"),
    [
        (Countdown(30, 0), 1),
        (Countdown(30, 0, speed=2), 0.5),
        (Countdown(7200, 0), 60),
        (Countdown(30), float("inf")),
    ],
)
def test_a_countdown_sleeps_until_it_reads_differently(clock, until):
    timer = FrameTimer(Timestamps(0.25))
    timer.countdown(game("day", "Day 1", clock=clock))
    assert timer.until == until


def test_a_vote_restarts_no_animation_but_a_new_die_does():
    old = game("vote", "Vote")
    assert Timestamps(0).after(old, game("vote", "Vote", tally=(("Bo", 1),)), 9) == Timestamps(
        9, panel=9, touched=9
    )
    assert Timestamps(0).after(old, game("vote", "Vote", die=3), 9).scene == 9
    assert Timestamps(0).after(old, game("vote", "Vote", faults=("No sound.",)), 9).faults == 9
