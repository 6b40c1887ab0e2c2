"""A change of tone, on a real page."""

from playwright.sync_api import expect

from tests.browser.stage import party_that_deals


def test_a_card_and_its_picture_follow_the_tone_with_no_reload(stage, handsets):
    deck = {"werewolf": 1, "serial-killer": 1}
    party = stage.show(party_that_deals("serial-killer", 1, "werewolf", style="custom", deck=deck))
    phone = handsets(stage.port).open(party.cookies[party.guests[1]])
    party.until_phase("day")

    def picture_of(name):
        with phone.holding_card():
            phone.sees(name)
            art = phone.page.locator('[data-art="serial-killer"]').first
            return art.evaluate("art => getComputedStyle(art).backgroundImage")

    spooky = picture_of("Serial killer")
    party.choose("tone/gentle")
    expect(phone.page.locator("html")).to_have_attribute("data-tone", "gentle")
    assert picture_of("Goblin") != spooky
