"""One long press makes a night's pick, and nothing shorter does."""

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.stage import Party
from tests.engine.playing import NAMES


def test_a_held_name_is_picked_and_the_result_screen_has_the_news(stage, phone):
    party = stage.show(Party(NAMES[:13], style="party").deal())
    seer = party.holders("seer")[0]
    party.until_asked(seer, "pick")
    phone.stop_time()
    phone.never_notice_a_break()
    phone.open(party.cookies[seer])
    mouse, tiles = phone.page.mouse, phone.page.locator(".choices button:not([aria-disabled])")

    def press(milliseconds, *, slides_off=False):
        phone.rest()
        tiles.first.hover()
        mouse.down()
        if slides_off:
            tiles.last.hover()
        phone.page.clock.run_for(milliseconds)
        mouse.up()

    expect(phone.button("Hold a name to pick it")).to_be_disabled()
    checks.keep_picture(phone, "held-pick")
    press(1000, slides_off=True)
    press(600)
    expect(phone.button("Confirm")).to_be_enabled()
    assert party.prompt(seer, "pick")["title"] == "Pick 1 of 2"
    press(1000)
    phone.sees("Pick 2 of 2")
    party.until_asked(seer, "news")
    expect(phone.page.locator(".dealing .flash")).to_contain_text("werewolf")
    checks.keep_picture(phone.rest(), "held-pick-result")
    assert checks.layout_faults(phone.page) == []
