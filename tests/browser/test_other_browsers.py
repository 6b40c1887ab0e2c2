"""A sealed game in the engines of Firefox and of Safari, over plain http."""

import sys

import pytest

from tests.browser.listener import all_requests, found_in
from tests.browser.other_browsers import firefox, webkit
from tests.browser.phones import HOST
from tests.browser.relay import Relay
from tests.running import RunningBox, wait_until

_CLICK = """const [selector, label] = arguments;
const buttons = [...document.querySelectorAll(selector)];
const button = buttons.find((each) => !each.disabled && each.textContent.includes(label));
button?.click();
return Boolean(button);"""


def click(browser, selector, label=""):
    wait_until(lambda: browser.run(_CLICK, selector, label))


def text_of(browser, selector):
    return wait_until(
        lambda: browser.run("return document.querySelector(arguments[0])?.textContent", selector)
    )


def sees(browser, text):
    wait_until(lambda: text in text_of(browser, "#page"))


@pytest.mark.skipif(sys.platform != "linux", reason="These builds of the browsers come from apt.")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_at_night_is_played_to_its_end_through_a_reload(tmp_path, launch):
    with (
        RunningBox(tmp_path, speed=1) as box,
        Relay(box.port) as relay,
        launch(tmp_path / "b", relay) as page,
    ):
        others = box.seat(3)
        others[0].post("/api/setup", game="at-night")
        page.visit(f"http://{HOST}/")
        sees(page, "Your name")
        assert page.run("return [location.host, isSecureContext]") == [HOST, False]
        page.run("document.querySelector('input[name=name]').value = 'Zed'")
        click(page, "button", "Join")
        sees(page, "4 players here")
        box.press("next")
        click(page, ".hold")
        card = text_of(page, "dialog h3")
        page.visit(f"http://{HOST}/")
        click(page, "button", "Got it")
        for other in others:
            other.answer()
        sees(page, "Day 1")
        wait_until(lambda: box.table()["phase"] == "vote" or box.press("next"))

        thief = next((other.id for other in others if other.view()["you"]["card"]["id"] == "thief"), "p4")
        assert card == ("Thief" if thief == "p4" else "Villager")
        for other in others:
            other.answer("p4" if other.id == thief else thief)
        click(page, f'[data-kind="vote"] [data-choice="{"p1" if thief == "p4" else thief}"]')
        click(page, ".confirm")
        sees(page, "Not this time." if thief == "p4" else "You win!")
        assert sum("/api/sealed/" in request.path for request in all_requests(relay)) > 4
        assert found_in(relay, {'"card"', '"choice"', "/api/act", "/api/join"}) == set()
