"""A page that a browser translates, or an extension rewrites, says just what an untouched one says."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser.afar import RemoteParty, outside_door
from tests.browser.stage import LINK, Party
from tests.engine.playing import NAMES

every_manner = pytest.mark.parametrize("manner", ["replacing", "reordering", "editing", "wrapping"])
LETTERS = "() => [...document.getElementById('page').textContent.replace(/[«»]/g, '')]"


def translate(phone, manner):
    phone.page.evaluate(f"() => {{ {Path(__file__).with_name('translator.js').read_text()} }}")
    phone.page.evaluate("(manner) => translatePage(manner)", manner)
    phone.sees("«")
    return phone


def still(handsets, stage, cookie, path, url=None):
    phone = handsets(stage.port)
    phone.stop_time()
    phone.never_notice_a_break()
    phone.url = url or (f"http://localhost:{stage.port}" if path == "/box" else phone.url)
    return phone.open(cookie, path)


def agree(plain, translated, manner):
    arrange = sorted if manner == "reordering" else list
    plain.until(lambda: arrange(plain.page.evaluate(LETTERS)) == arrange(translated.page.evaluate(LETTERS)))
    translated.sees("«")


@every_manner
def test_the_cover_names_the_seat_that_it_opens(stage, phone, manner):
    party = stage.show(Party(NAMES[:1]))
    (key,) = party.guests
    for name in NAMES[1:5]:
        party.do(commands.Join(key, name, "unused", another=True))
    party.press()
    translate(phone.open("cookie-0"), manner)
    party.do(commands.SkipTurn(key, "p1"))
    phone.sees("«Pass to Bo»")
    phone.tap("«I am Bo»")
    expect(phone.page.locator(".title p")).to_have_text("«Bo»")


@every_manner
def test_the_clock_goes_on_and_what_has_not_changed_keeps_its_translation(stage, handsets, manner):
    stage.show(Party(NAMES[:7], day_seconds=120)).deal().until_phase("day")
    phone = translate(still(handsets, stage, "cookie-0", "/"), manner)
    clock, heading = phone.page.get_by_role("timer"), phone.page.locator("h1")
    expect(clock).to_have_text("«2:00»")
    translation = heading.evaluate_handle("(heading) => heading.firstChild")
    phone.page.clock.run_for(5100)
    expect(clock).to_have_text("«1:55»")
    expect(heading).to_have_text("«Day 1»")
    # A wrapper holds the page's own node, which has to be taken out of it.
    assert translation.evaluate("(node) => node.isConnected") == (manner != "wrapping")


@pytest.mark.parametrize(
    ("game", "manner"),
    [("werewolf", "replacing"), ("werewolf", "wrapping"), ("egghunt", "reordering"), ("at-night", "editing")],
)
def test_every_page_stays_true_through_a_game(stage, handsets, game, manner):
    party = stage.show(Party(NAMES[:7], game))
    pairs = [
        [still(handsets, stage, cookie, path) for _ in range(2)]
        for cookie, path in (("cookie-0", "/"), (None, "/table"), (None, "/card"), (None, "/box"))
    ]
    for _, translated in pairs:
        translate(translated, manner)

    def check():
        for page in pairs[1] + pairs[0]:
            page.sees(party.table["heading"])
        for plain, translated in pairs:
            for page in (plain, translated):
                page.page.clock.run_for(1000)
            agree(plain, translated, manner)

    party.join("Late")
    party.guests.append("Late")
    party.do(commands.LinkChanged(type(LINK)("http://192.168.1.99:8420/")))
    check()
    party.deal()
    check()
    party.wait_until(lambda: party.prompt(party.guests[0], "vote"))
    for voter, target in ((0, 1), (2, 1), (0, 3)):
        if prompt := party.prompt(party.guests[voter], "vote"):
            party.attempt(commands.Act(party.guests[voter], prompt["id"], f"p{target + 1}"))
        check()
    party.choose("end_game")
    check()
    party.press(held=True)
    check()


def test_so_do_a_remote_guests_page_and_the_rooms(stage, handsets):
    party = stage.show(RemoteParty(NAMES[:7], day_seconds=120))
    with outside_door(stage) as url:
        guest = translate(still(handsets, stage, "cookie-0", "/", url), "replacing")
        link = f"/i/{party.moderator.table.records.box.invitation.token}/table"
        room = translate(still(handsets, stage, None, link, url), "replacing")
        party.deal().until_phase("day")
        for page in (guest, room):
            expect(page.page.locator("h1")).to_have_text("«Day 1»")
            page.page.clock.run_for(5100)
            expect(page.page.get_by_role("timer")).to_have_text("«1:55»")
