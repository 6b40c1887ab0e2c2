"""What is on the OLED may lapse just as Next is pressed for it. That press must not do the next thing."""

import pytest

from engine.table.state import commands as c
from engine.wording.lines import Line
from tests.engine.tabletop import Tabletop


def a_menu(box):
    box.press("select")
    box.wait_until(lambda: not box.panel.menu)


def a_request(box):
    box.do(c.Claim("", "p2", "new", ""))
    box.wait_until(lambda: not box.table["request"])


def an_explanation(box):
    box.do(c.PressRefused(Line("table.refuse.locked")))
    box.wait_until(lambda: not box.panel.notice)


@pytest.mark.parametrize("lapse", [a_menu, a_request, an_explanation])
@pytest.mark.parametrize("paused", [False, True], ids=["would deal", "would resume"])
@pytest.mark.parametrize("delay", [1, 3])
def test_a_press_just_after_a_lapse_only_warns(lapse, paused, delay):
    box = Tabletop(6)
    if paused:
        box.deal().choose("pause")

    def has_gone_on():
        return box.table["phase"] != "lobby" and not box.table["paused"]

    lapse(box)
    box.press(held=lapse is a_request, after=delay)
    if delay == 1:
        assert not has_gone_on() and "just changed" in box.panel.notice
        box.press()
    assert has_gone_on()
