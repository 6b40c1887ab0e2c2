"""The page's key: where it is kept, and what happens without it."""

from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.stage import Party
from tests.engine.playing import NAMES
from tests.running import Phone

NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_a_page_that_cannot_keep_its_key_says_so_and_takes_no_seat(stage, phone):
    party = stage.show(Party())
    phone.page.add_init_script(NO_STORAGE)
    phone.open().page.get_by_label("Your name").fill("Ada")
    phone.tap("Join")
    phone.sees("won't let the page keep the key")
    assert party.table["players"] == []


def test_a_phone_that_has_lost_its_key_takes_its_seat_back_like_any_other(stage, phone):
    party = stage.show(Party(NAMES[:4]))
    phone.open().join("Zed").open().sees("5 players here")
    phone.page.evaluate("localStorage.clear()")
    phone.open().tap("Take my seat back", "Zed")
    phone.sees("hold the big button")
    party.press(held=True)
    expect(phone.button("My seat")).to_be_visible()


def test_a_page_takes_over_a_scripts_seat(stage, phone):
    stage.show(Party())
    script = Phone(stage).join("Ada")
    expect(phone.open(script.cookie.partition("=")[2]).button("More")).to_be_visible()
    assert script.view()["you"] is None


def test_a_frame_that_was_changed_is_not_shown_and_the_page_connects_again(stage, handsets):
    party = stage.show(Party(NAMES[:5]))
    with Relay(stage.port) as relay:
        phone = handsets(relay.port).open("cookie-1")
        relay.garble_a_frame()
        party.press()
        phone.sees("Hold to see your card")
        assert relay.requests.count("/api/sealed") == 2


def test_a_tap_just_before_the_phone_is_locked_still_counts(stage, phone):
    party = stage.show(Party(NAMES[:5]))
    party.press()
    phone.stop_time()
    phone.open("cookie-1").rest().button("Got it").evaluate("""(button) => {
        button.click();
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    phone.until(lambda: "p2" not in party.table["unready"])
    with phone.page.expect_event("requestfailed", lambda request: request.url.endswith("/api/sealed")):
        phone.page.clock.run_for(1000)
