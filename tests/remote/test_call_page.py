"""A page in the call: what a reload keeps, who gets a tile, and what phones need in order to play."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.remote.guests import everyone_gets, until, wait_for

pytestmark = pytest.mark.parametrize("online", [{"relay": False}], indirect=True)
PICKY_PHONE = Path(__file__).with_name("picky_phone.js")
WENT_OFF = "is off again"


def is_on(guest):
    return tuple(guest.page.locator(f".control.for-{name}").count() == 1 for name in ("camera", "microphone"))


def reload(guest):
    before = is_on(guest)
    guest.page.reload()
    until(lambda: guest.spy("media") and is_on(guest) == before)


def test_a_reload_at_night_changes_nothing_that_dawn_does(online):
    net, browsers = online
    box = net.start_box(speed=4)
    browser = browsers.launch()
    ada, bo, cy = guests = [browsers.guest(browser).arrive(name) for name in ("Ada", "Bo", "Cy")]
    room = browsers.guest(browser)
    room.page.goto(net.invite_url)
    room.page.goto(f"{room.url}/table")
    room.tap("Be the room's camera")
    room.sees("allow camera")
    room.page.reload()
    room.sees("allow camera")
    ada.tap("Allow")
    bo.tap("Preview")
    expect(bo.face(bo)).to_contain_text("only you")
    reload(bo)
    expect(bo.face(bo)).to_contain_text("only you")
    ada.tap("Turn on camera")
    for item in ("game/at-night", "deal"):
        ada.request("/api/menu", item=item)
    for guest in guests:
        guest.tap("Got it")
    # The first day would take half a minute.
    box.wait_for_phase("day")
    ada.request("/api/menu", item="start_vote")
    box.wait_for_phase("night")
    ada.request("/api/menu", item="pause")
    wait_for("night", [*guests, room])

    for end in (bo, cy, room):
        end.tap("Turn on camera")
        until(lambda end=end: is_on(end) == (True, True))
    for end in (ada, bo, room):
        reload(end)
    # This page is away while the day breaks.
    cy.page.goto("about:blank")
    ada.request("/api/menu", item="end_game")
    box.press(held=True)
    wait_for("over", [ada, bo, room])
    cy.page.goto(net.invite_url)
    for guest in (bo, cy):
        guest.sees(WENT_OFF)
    assert [is_on(end) for end in (ada, room, bo, cy)] == [(True, True)] * 2 + [(False, False)] * 2
    expect(ada.page.locator("#page")).not_to_contain_text(WENT_OFF)
    bo.tap("Turn on camera")
    until(lambda: is_on(bo) == (True, True))
    expect(bo.page.locator("#page")).not_to_contain_text(WENT_OFF)


def test_a_latecomer_who_is_heard_at_the_deal_is_seen(online):
    net, browsers = online
    net.start_box()
    ada = browsers.guest().arrive("Ada")
    for item in ("bots/4", "deal"):
        ada.request("/api/menu", item=item)
    late = browsers.guest().arrive("Bo")
    late.tap("Turn on camera")
    everyone_gets([ada], [late])
    assert ada.spy("table.phase") == "deal"


def test_a_phone_that_is_picky_about_sound_plays_it_all(online):
    net, browsers = online
    net.start_box(mute=False)
    ada, bo = browsers.guest(), browsers.guest()
    ada.context.add_init_script(path=PICKY_PHONE)
    ada.arrive("Ada")
    bo.arrive("Bo").tap("Turn on camera")
    assert ada.page.evaluate("navigator.audioSession.type") == "playback"

    until(lambda: ada.page.evaluate("phone.refusals") >= 2)
    ada.sees("Tap to hear")
    assert ada.spy("voices()") == {}
    ada.face(bo).tap()
    everyone_gets([ada], [bo])
    expect(ada.page.locator("#page")).not_to_contain_text("Tap to hear")

    ada.tap("Turn on camera")
    everyone_gets([ada, bo], [ada, bo])
    expect(ada.face(ada).get_by_role("img", name="Speaking")).to_be_attached()
    assert ada.page.evaluate("[navigator.audioSession.type, phone.echoes()]") == ["play-and-record", 0]
    played = len(ada.spy("sounds"))
    ada.request("/api/menu", item="volume/9")
    until(lambda: any(sound["isSpeech"] and sound["ended"] for sound in ada.spy("sounds")[played:]))
