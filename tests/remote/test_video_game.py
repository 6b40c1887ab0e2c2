"""Five guests play Werewolf by video through Caddy. Two of them reach the others only through the relay."""

import pytest
from playwright.sync_api import expect

from tests.engine.playing import NAMES
from tests.remote.guests import everyone_gets, expect_call, until, wait_for
from tests.remote.internet import NAME

SETTINGS = {"werewolves": 2, "doctor": 0, "seer": 0}
CLAIMS_TO_BE_LOCAL = [
    {},
    {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1", "Forwarded": "for=127.0.0.1;host=localhost"},
    {"X-Forwarded-Host": "localhost", "Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"},
    {"X-Original-URL": "/box/state", "X-Rewrite-URL": "/box/state", "Script-Name": "/box"},
]


@pytest.mark.alone
def test_five_guests_play_werewolf_by_video(online):
    net, browsers = online
    net.start_box(mute=False)
    guests = [browsers.guest() for _ in range(5)]
    for guest in guests[3:]:
        guest.home.cut_off_from_other_homes()
    for guest, name in zip(guests, NAMES, strict=False):
        guest.arrive(name)
    the_narrator_is_heard_by(guests)
    nothing_of_the_front_panel_is_served(net, guests[0])

    # From here on the narrator takes no time.
    box = net.start_box(mute=True, speed=3)
    until(lambda: not any(player["away"] for player in box.table()["players"]))
    pack, (victim, nosy, scapegoat) = deal(box, guests)
    village, living = [victim, nosy, scapegoat], [*pack, nosy, scapegoat]
    for guest in guests:
        guest.tap("Turn on camera")
    everyone_gets(guests, guests)
    assert [sum(link["relayed"] for link in guest.spy("links()")) for guest in guests[3:]] == [4, 4]

    before = {guest: guest.spy("events") for guest in guests}
    nosy.spy("cheat = ['receive_from', 'hear_from']")
    for guest in guests:
        guest.tap("Got it")
    the_pack_meets_alone(box, pack, village, victim)
    nosy.spy("cheat = null")
    wait_for("day", guests)
    expect_call({guest: [other for other in living if other is not guest] for guest in guests})
    # No signal and no change of state on any link, so nothing in them can depend on who the werewolves are.
    assert {guest: guest.spy("events") for guest in guests} == before
    the_dead_reach_nobody(victim, living)

    for voter in (*pack, nosy):
        voter.tap_face(scapegoat)
    wait_for("over", guests)
    assert set(box.table()["winners"]) == {guest.id for guest in pack}
    everyone_gets(guests, guests)
    pack[0].sees("You win!")


def the_narrator_is_heard_by(guests):
    """The box has no sound card. Changing its volume makes it say a line."""
    has_heard = "sounds.some((each) => each.isSpeech && each.seconds > 0.4 && each.peak > 0.2 && each.ended)"
    guests[0].request("/api/menu", item="volume/9")
    until(lambda: all(guest.spy(has_heard) for guest in guests))


def nothing_of_the_front_panel_is_served(net, guest):
    admitted = {"Cookie": "; ".join(f"{each['name']}={each['value']}" for each in guest.context.cookies())}
    assert net.request("GET", "/api/view", admitted).status == 200
    presses = net.box.state()["presses"]
    for claim in CLAIMS_TO_BE_LOCAL:
        for cookies, refused in ((admitted, (403, 404)), ({}, (403,))):
            headers = {"Host": NAME, "Content-Type": "application/json"} | claim | cookies
            for path in (
                "/box",
                "/box/state",
                "/box/screen.png",
                "//box/state",
                "/api/../box/state",
                "/card",
            ):
                assert net.request("GET", path, headers).status in refused, (path, claim)
            assert net.request("POST", "/box/press", headers, '{"button": "next"}').status in refused
    assert net.box.state()["presses"] == presses


def deal(box, guests):
    """A bot makes up the number, so that the game outlasts its first night. It must not be in the pack."""
    host = guests[0]
    host.request("/api/menu", item="bots/1")
    host.request("/api/setup", game="werewolf", settings=SETTINGS)
    host.request("/api/menu", item="stretch/200")
    while True:
        host.request("/api/menu", item="deal")
        wait_for("deal", guests)
        cards = {guest: until(lambda guest=guest: guest.spy("own.you.card?.id")) for guest in guests}
        pack = [guest for guest in guests if cards[guest] == "werewolf"]
        if len(pack) == 2:
            return pack, [guest for guest in guests if guest not in pack]
        host.request("/api/menu", item="end_game")
        box.press(held=True)
        host.request("/api/menu", item="to_lobby")
        until(lambda: not any(guest.spy("own.you.card") for guest in guests))


def the_pack_meets_alone(box, pack, village, victim):
    """One of the village has changed their page to play whatever it gets."""

    def received():
        return [(link["packets"], link["marks"]) for guest in village for link in guest.spy("links()")]

    until(lambda: all(guest.spy("media.standing") == "awake" for guest in pack))
    before = received()
    for wolf in pack:
        wolf.tap_face(victim)
    expect_call({pack[0]: [pack[1]], pack[1]: [pack[0]]})
    after = received()
    assert box.table()["phase"] == "night"
    assert after == before


def the_dead_reach_nobody(dead, living):
    """A page that is changed to send all the same is not played."""
    expect(living[0].face(dead)).to_contain_class("out")
    assert not dead.spy("isSending('audio') || spy.isSending('video')")
    sent = dead.total("sent")
    dead.spy("cheat = ['send_to', 'speak_to']")
    dead.request("/api/chat", text="A change of view makes the page look again.")
    until(lambda: dead.total("sent") > sent + 20)
    everyone_gets(living, living)
