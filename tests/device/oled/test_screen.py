import io
import time
from queue import SimpleQueue

import pytest
from PIL import Image

from device.config import Display
from device.faults import in_english
from device.oled import screen as screen_module
from device.oled.messages import failure_frame, farewell_frame, start_frame
from device.oled.screen import Screen
from engine.table.state.countdown import Countdown
from tests.device.oled.panels import PANELS, URL, game, picture, scan


@pytest.fixture
def faults():
    return SimpleQueue()


@pytest.fixture
def start(faults):
    screens = []

    def start(display=None, *, virtual=True, **more):
        screens.append(
            Screen(display or Display(), virtual=virtual, on_fault=lambda *fault: faults.put(fault), **more)
        )
        screens[-1].start()
        return screens[-1]

    yield start
    for screen in screens:
        screen.stop()


def pixels(screen):
    return Image.open(io.BytesIO(screen.png()))


def wait_for(screen, image):
    deadline = time.monotonic() + 30
    while pixels(screen).tobytes() != image.tobytes():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_pixels_are_there_from_the_start_and_the_code_scans_upright(start):
    screen = start(Display(driver="sh1106", rotation=180))
    assert pixels(screen).tobytes() == start_frame("en").image.tobytes()
    screen.show(PANELS["lobby"])
    wait_for(screen, picture(PANELS["lobby"]))
    assert scan(pixels(screen)) == [URL]


def test_the_clock_runs_down_by_itself(start):
    screen = start()
    screen.show(game("day", "Day 1", clock=Countdown(1, time.monotonic())))
    wait_for(screen, picture(game("day", "Day 1", clock=Countdown(0)), 5))


def test_a_caption_comes_and_goes(start):
    screen, panel = start(), PANELS["paused"]
    screen.show(panel)
    for caption in ("The game is paused.", ""):
        screen.caption(caption)
        wait_for(screen, picture(panel, caption=caption))


def test_a_button_wakes_an_idle_screen(start, monkeypatch):
    screen, panel = start(), PANELS["paused"]
    screen.show(panel)
    later = time.monotonic() + 130
    monkeypatch.setattr(
        screen_module, "time", type("Clock", (), {"monotonic": lambda: later, "sleep": time.sleep})
    )
    wait_for(screen, picture(panel, 130))
    screen.wake()
    wait_for(screen, picture(panel))


def test_a_missing_oled_is_reported_and_picked_up_unasked(bus, start, faults, monkeypatch):
    monkeypatch.setattr(screen_module, "PROBE_SECONDS", 0.02)
    bus.unplug()
    screen = start(virtual=False)
    screen.show(PANELS["menu"])
    wait_for(screen, picture(PANELS["menu"]))
    key, fault = faults.get(timeout=30)
    assert key == "oled"
    assert "No OLED answers" in in_english(fault)
    bus.plug_in()
    assert faults.get(timeout=30) == ("oled", None)
    assert bus.oled.image().tobytes() == picture(PANELS["menu"]).tobytes()


def test_a_panel_that_cannot_be_drawn_does_not_end_the_thread(start, caplog):
    screen = start()
    screen.show(game("day", "Day 1", die=7))
    wait_for(screen, failure_frame(game("day", "Day 1")).image)
    screen.show(PANELS["menu"])
    wait_for(screen, picture(PANELS["menu"]))
    assert "could not draw" in caplog.text


def test_stopping_leaves_the_display_dark(bus, start):
    start(virtual=False).stop()
    assert not bus.oled.lit


def test_the_farewell_stays_lit(bus, start):
    start(virtual=False).stop(farewell=True)
    assert bus.oled.image().tobytes() == farewell_frame("en").image.tobytes()


def test_the_start_is_in_the_configured_language_and_the_farewell_in_the_last_one(start):
    screen = start(language="ru")
    assert pixels(screen).tobytes() == start_frame("ru").image.tobytes() != start_frame("en").image.tobytes()
    screen.show(game("day", "Tag 1", language="de"))
    screen.stop(farewell=True)
    assert pixels(screen).tobytes() == farewell_frame("de").image.tobytes()
