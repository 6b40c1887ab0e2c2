"""Four phones and `/table` in a room, and two guests afar, behind an nginx that holds every stream back."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL, Handset
from tests.engine.playing import NAMES
from tests.remote.guests import everyone_gets, expect_call, until, wait_for
from tests.remote.internet import SERVER

LAPTOP = {"width": 640, "height": 400}


@pytest.mark.alone
@pytest.mark.parametrize("online", [{"held_back": True}], indirect=True)
def test_a_room_plays_with_two_friends_afar(online):
    net, browsers = online
    box = net.start_box(mute=False, env={"SDL_AUDIODRIVER": "dummy"}, host="0.0.0.0")
    in_the_room, address = browsers.launch(), f"http://{SERVER}:{box.port}"
    phones = [Handset(in_the_room, box.port, viewport=SMALL) for _ in range(4)]
    for phone, name in zip(phones, NAMES, strict=False):
        phone.url = address
        phone.open().join(name)
    host, afar = phones[0], [browsers.guest().arrive(name) for name in NAMES[4:6]]
    assert all(guest.spy("isPolling()") for guest in afar)

    room = browsers.guest(in_the_room, viewport=LAPTOP)
    room.id = "table"
    room.page.goto(net.invite_url)
    room.page.get_by_role("link", name="Make this screen the room's camera").click()
    room.tap("Be the room's camera")
    code = until(lambda: room.spy("table.online.camera_offer"))
    room.sees(f"allow camera {code}")
    host.sees(f"shows {code}")
    host.tap("Allow")
    ends = [room, *afar]
    for end in ends:
        end.tap("Turn on camera")
    everyone_gets(ends, ends)
    the_narrator_is_heard_once_on_each_side(room, afar)

    net.start_box(mute=True, speed=5, host="0.0.0.0")
    until(lambda: not any(player["away"] for player in net.box.table()["players"]))
    host.page.get_by_role("button", name="Carry on with").tap()
    host.tap("Deal")
    for player in phones + afar:
        player.tap("Got it")
    wait_for("night", ends)
    expect(host.page.locator(".pad")).to_be_visible()
    for guest in afar:
        expect(guest.page.locator("#page")).not_to_contain_text("eyes")
        expect(guest.page.locator(".pad")).to_have_count(0)
    expect_call(dict.fromkeys(ends, ()))
    room.stop_getting_media()
    wait_for("day", ends)
    everyone_gets(ends, ends)

    afar[0].tap_face(afar[1])
    until(lambda: net.box.table()["votes"] == {afar[0].id: afar[1].id})
    for phone in phones:
        assert phone.page.evaluate("document.querySelectorAll('audio, .faces').length") == 0
        assert phone.errors == []


def the_narrator_is_heard_once_on_each_side(room, afar):
    """The box's speaker serves the room, whose microphone rests meanwhile. Afar, a browser plays the clip."""
    listener, played = afar[0], len(afar[0].spy("sounds"))
    afar[1].tap("Chat")
    afar[1].page.get_by_label("Your message").fill(
        "Can the room hear the narrator read this rather long message?"
    )
    afar[1].tap("Send", "Close")
    until(lambda: room.spy("announced.at(-1)?.seconds_aloud > 3 && spy.isSending('audio') === false"))
    assert room.spy("isSending('video')")
    # Afar they can read the message, so they are told only that there is one.
    until(
        lambda: any(1 < sound["seconds"] < 3 and sound["ended"] for sound in listener.spy("sounds")[played:])
    )
    assert room.spy("sounds") == []
    until(lambda: room.spy("isSending('audio')"))
