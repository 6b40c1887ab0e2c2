import pytest

from device import board
from device.audio import quiet_hours
from device.audio.quiet_hours import QuietHours


@pytest.fixture
def on_a_pi(monkeypatch, tmp_path):
    monkeypatch.setattr(board, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(quiet_hours, "CLOCK_SET_FILE", tmp_path / "synchronized")
    return QuietHours()


@pytest.mark.parametrize(("hour", "night"), [(3, True), (12, False)])
def test_the_hour_counts_only_once_the_clock_has_been_set(on_a_pi, monkeypatch, hour, night):
    monkeypatch.setattr(quiet_hours, "local_hour", lambda: hour)
    assert on_a_pi.apply_now()
    quiet_hours.CLOCK_SET_FILE.touch()
    assert on_a_pi.apply_now() == night


def test_with_an_unset_clock_a_press_allows_sound_for_a_while(on_a_pi, monkeypatch):
    monkeypatch.setattr(quiet_hours, "local_hour", lambda: 3)
    on_a_pi.note_press()
    assert not on_a_pi.apply_now()
    monkeypatch.setattr(quiet_hours, "SECONDS_AWAKE_AFTER_PRESS", 0)
    on_a_pi.note_press()
    assert on_a_pi.apply_now()
