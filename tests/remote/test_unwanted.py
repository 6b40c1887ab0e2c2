"""What the pages show when a guest is cut from the call, vetoes their removal and is shut out."""

import pytest
from playwright.sync_api import expect

from tests.remote.guests import until


@pytest.mark.parametrize("online", [{"relay": False}], indirect=True)
def test_an_unwanted_guest_is_cut_overruled_and_told_so_and_the_old_link_still_takes_a_code(online):
    net, browsers = online
    box, browser = net.start_box(), browsers.launch()
    ada, bo, cy, pest = (browsers.guest(browser).arrive(name) for name in ("Ada", "Bo", "Cy", "Pest"))
    lurker = browsers.guest(browser)
    lurker.page.goto(net.invite_url)
    for item in ("game/at-night", "deal", "pause"):
        ada.request("/api/menu", item=item)
    pest.tap("Turn on camera")
    until(lambda: pest.id in ada.spy("tiles()"))

    ada.tap("More")
    ada.pick_from_menu("online", "cut", f"cut/{pest.id}")
    ada.tap("Yes, do it")
    pest.sees("The host has cut you from the call")
    expect(bo.face(pest)).to_contain_text("cut from the call")
    until(lambda: ada.spy("tiles()") == {})
    ada.stop_getting_media()

    ada.request("/api/menu", item=f"remove/{pest.id}")
    pest.tap("Refuse")
    bo.tap("Allow")
    cy.sees("says no, so it needs all the others")
    expect(pest.button("Refuse")).to_have_count(0)
    cy.tap("Allow")
    pest.sees("You have been removed")
    lurker.sees("latest link")
    for guest in (pest, lurker):
        expect(guest.page.locator("#page")).not_to_contain_text("Offline")

    lurker.tap("I have a personal code")
    lurker.page.get_by_label("Personal code").fill("CCC-CCC-CCC")
    lurker.tap("Get my seat back")
    lurker.sees("No seat has that personal code")
    lurker.page.get_by_label("Personal code").fill(bo.spy("own.personal_code"))
    lurker.tap("Get my seat back")
    expect(lurker.button("More")).to_be_visible()
    until(lambda: lurker.spy("own.you.id") == bo.id)
    assert box.state()["invite_url"] != net.invite_url
