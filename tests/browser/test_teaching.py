"""A newcomer's tour, and the host's way to skip the teaching."""

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.stage import Party
from tests.engine.playing import NAMES

OFFER = "New to this game? Take the one-minute tour"


def test_a_newcomer_takes_the_tour_and_the_deal_puts_it_away(stage, handsets, look):
    party = stage.show(Party(NAMES[:7]))
    phone = handsets(stage.port, viewport=SMALL).open(party.cookies[party.guests[1]])
    phone.tap(OFFER)
    phone.page.locator(".tour .hold").hover()
    phone.page.mouse.down()
    phone.sees("For example: Werewolf")
    phone.page.mouse.up()
    phone.tap("Go on", "Go on", "Go on")
    expect(phone.page.locator('.tour [data-art="seer"]')).to_be_visible()
    phone.tap("Go on", "Go on")
    look(phone, "practice")
    phone.page.locator(".tour .tile").first.tap()
    phone.tap("Confirm")
    phone.sees("this would be your vote")
    phone.tap("Ready to play")
    expect(phone.button(OFFER)).to_have_count(0)
    phone.tap("Rules", "Take the tour")
    phone.sees("1 / 6")
    party.press()
    expect(phone.page.locator("dialog")).to_have_count(0)
    expect(phone.button("Got it")).to_be_visible()


def test_the_hosts_phone_skips_the_teaching_as_next_does(stage, handsets, look):
    party = stage.show(Party(NAMES[:7]))
    table = party.moderator.table
    table.box = replace(table.box, narrated=True)
    party.choose("deal")
    phone = handsets(stage.port, viewport=SMALL).open(party.cookies[party.guests[0]])
    look(phone, "skip")
    before = phone.button("Got it").bounding_box()
    phone.tap(party.table["next"])
    expect(phone.button("Skip teaching")).to_have_count(0)
    assert not table.match.coaching and phone.button("Got it").bounding_box() == before
