"""What goes wrong in a call, and how a guest plays on."""

import os
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.checks import accessibility_faults
from tests.remote.guests import everyone_gets, until

SCREENS = [(320, 568), (390, 780), (780, 390), (568, 320), (1366, 768), (820, 1180)]


def test_a_call_comes_back_by_itself_and_stops_when_the_box_does(online):
    net, browsers = online
    box = net.start_box()
    ada, bo = pair = [browsers.guest().arrive(name) for name in ("Ada", "Bo")]

    ada.tap("Preview")
    expect(ada.face(ada).locator("video.live")).to_be_visible()
    until(lambda: [link["state"] for link in bo.spy("links()")] == ["connected"])
    assert (ada.spy("isSending('video')"), bo.total("packets")) == (False, 0)
    for guest in pair:
        guest.tap("Turn on camera")
    everyone_gets(pair, pair)
    expect(bo.face(ada).get_by_role("img", name="Speaking")).to_be_attached()

    ada.tap("Mute", "Turn off camera")
    expect(bo.face(ada).get_by_role("img", name="Muted")).to_be_visible()
    bo.stop_getting_media()
    ada.tap("Turn on camera", "Unmute", "Devices")
    ada.page.get_by_label("Microphone").select_option(index=1)
    ada.tap("Close")
    everyone_gets(pair, pair)

    ada.page.reload()
    everyone_gets(pair, pair)

    os.kill(box.process.pid, signal.SIGSTOP)
    until(lambda: not any(guest.spy("isSending('audio') || spy.isSending('video')") for guest in pair))
    os.kill(box.process.pid, signal.SIGCONT)
    everyone_gets(pair, pair)

    links = len(ada.spy("connections"))
    net.start_box()
    until(lambda: not any(player["away"] for player in net.box.table()["players"]))
    everyone_gets(pair, pair)
    assert len(ada.spy("connections")) == links

    bo.home.move_to(99)
    until(lambda: len(ada.spy("connections")) > links)
    everyone_gets(pair, pair)

    bo.home.lose_media(45)
    until(lambda: bo.spy("isSending('audio') && !spy.isSending('video')"))
    assert ada.spy("isSending('video')")

    other_tab = ada.context.new_page()
    other_tab.goto(net.invite_url)
    ada.sees("The call is open in another tab.")
    assert ada.spy("links()") == []


@pytest.mark.parametrize("online", [{"relay": False}], indirect=True)
def test_with_no_camera_no_webrtc_or_no_route_a_guest_is_told_and_plays_on(online):
    net, browsers = online
    net.start_box()
    here, cut_off = browsers.launch(), browsers.launch()
    cut_off.home.cut_off_from_other_homes()
    ada, bo = browsers.guest(here, permissions=["microphone"]), browsers.guest(here)
    old = browsers.guest(here, permissions=[])
    old.context.add_init_script("delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection")
    guests = [ada.arrive("Ada"), bo.arrive("Bo"), old.arrive("Cy"), browsers.guest(cut_off).arrive("Di")]

    ada.tap("Turn on camera")
    ada.sees("The camera is blocked.")
    until(lambda: bo.spy("voices()").get(ada.id))
    old.sees("This browser can't make video calls.")
    expect(ada.face(old)).to_contain_text("not in the call")
    bo.sees("Your network can't reach Di for video or voice")
    ada.sees("Video and voice can't get through for Di.")
    expect(ada.face(guests[3])).to_contain_text("can't connect")

    old.tap("Chat")
    old.page.get_by_label("Your message").fill("<i>Hello</i>")
    old.tap("Send")
    for guest in guests:
        guest.sees("Cy: <i>Hello</i>")


@pytest.mark.parametrize("online", [{"relay": False}], indirect=True)
def test_a_seat_comes_back_by_its_personal_code_or_by_the_others_leave(online):
    net, browsers = online
    net.start_box()
    browser = browsers.launch()
    ada, bo = (browsers.guest(browser).arrive(name) for name in ("Ada", "Bo"))
    with_code, without = browsers.guest(browser), browsers.guest(browser)

    with_code.page.goto(net.invite_url)
    with_code.tap("I have a personal code")
    with_code.page.get_by_label("Personal code", exact=True).fill(bo.spy("own.personal_code").lower())
    with_code.tap("Get my seat back")
    expect(with_code.face(bo)).to_contain_text("you")
    bo.sees("This phone no longer has a seat.")

    without.page.goto(net.invite_url)
    without.tap("Take my seat back")
    without.page.locator("dialog .tile", has_text="Bo").tap()
    ada.sees("It needs 1 of the other players, and has 0.")
    ada.tap("Allow")
    expect(without.face(bo)).to_contain_text("you")

    ada.tap("More")
    ada.pick_from_menu("online", "new_link")
    ada.tap("Yes, do it")
    bo.sees("This invitation has been replaced")


def test_twelve_faces_fit_any_screen_without_scrolling(online):
    net, browsers = online
    net.start_box(speed=20)
    ada = browsers.guest().arrive("Ada")
    ada.request("/api/menu", item="game/egghunt")
    ada.request("/api/menu", item="bots/11")
    assert accessibility_faults(ada.page) == []
    ada.tap("Deal", "Got it")
    until(lambda: ada.spy("own.prompts.some(({ kind }) => kind === 'vote')"))
    for width, height in SCREENS:
        ada.page.set_viewport_size({"width": width, "height": height})
        until(lambda size=(width, height): fits(ada, *size))


def fits(guest, width, height):
    boxes = guest.page.evaluate(
        "[...document.querySelectorAll('.face')].map((face) => face.getBoundingClientRect())"
    )
    scrolls = guest.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    inside = all(
        b["left"] >= 0 and b["right"] <= width and b["top"] >= 0 and b["bottom"] <= height for b in boxes
    )
    return (
        len(boxes) == 12 and inside and not scrolls and min(min(b["width"], b["height"]) for b in boxes) >= 44
    )
