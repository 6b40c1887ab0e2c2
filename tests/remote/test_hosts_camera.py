"""A host with a seat in the room is seen from afar after one tap."""

import pytest
from playwright.sync_api import expect

from tests.remote.guests import everyone_gets
from tests.remote.internet import SERVER

pytestmark = pytest.mark.parametrize("online", [{"relay": False}], indirect=True)


def in_the_room(net, browsers, browser, name):
    guest = browsers.guest(browser)
    guest.url = f"http://{SERVER}:{net.box.port}"
    return guest.open().join(name)


def test_a_host_who_is_alone_takes_their_seat_along(online):
    net, browsers = online
    net.start_box(host="0.0.0.0")
    browser = browsers.launch()
    host, friend = in_the_room(net, browsers, browser, "Ada"), browsers.guest(browser).arrive("Bo")
    host.tap("Bots")
    host.pick_from_menu("bots/4")
    host.tap("Turn on my camera")
    host.id = "p1"
    everyone_gets([friend], [host])
    assert (host.spy("own.you.host"), "#" in host.page.url) == (True, False)

    # A message that is half typed outlasts the deal, which shuts its sheet.
    friend.tap("Chat")
    friend.page.get_by_label("Your message").fill("Wait for m")
    host.tap("Deal")
    expect(friend.page.locator("dialog")).to_have_count(0)
    friend.tap("Chat")
    expect(friend.page.get_by_label("Your message")).to_have_value("Wait for m")


def test_a_host_among_others_gets_the_rooms_camera_and_keeps_their_seat(online):
    net, browsers = online
    net.start_box(host="0.0.0.0")
    browser = browsers.launch()
    host, _ = (in_the_room(net, browsers, browser, name) for name in ("Ada", "Cy"))
    friend = browsers.guest(browser).arrive("Bo")
    host.tap("Make this screen the room's camera")
    host.id = "table"
    everyone_gets([friend], [host])
    expect(host.button("Make this screen the room's camera")).to_have_count(0)
    expect(host.button("Deal")).to_be_visible()
