"""The pages draw a game that they have never heard of: several choices, pictures, a track, headings."""

import pytest
from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser import checks
from tests.browser.stage import Party
from tests.engine import picnic
from tests.engine.playing import NAMES


@pytest.fixture(autouse=True)
def _picnic(monkeypatch, stage):
    picnic.install(monkeypatch)
    yield
    stage.show(Party())


def look(phone, name):
    checks.keep_picture(phone, f"picnic-{name}")
    assert checks.layout_faults(phone.page) + checks.accessibility_faults(phone.page) == [], name


def pack(party, leader, *packers):
    guests = party.guests
    seats = tuple(party.seat(guests[place]) for place in packers)
    party.do(commands.Act(guests[leader], party.prompt(guests[leader], "packers")["id"], choices=seats))
    for place in packers:
        party.answer(guests[place], "fresh")


def test_a_picnic_on_a_phone_and_the_tv(stage, phone, handsets):
    party = stage.show(Party(NAMES[:7], "picnic").deal())
    tv = handsets(stage.port, viewport={"width": 1280, "height": 720}).open(path="/table")
    page = phone.open("cookie-0").page
    phone.choose("packers", "p2")
    tv.sees("Ada is choosing: Bo")
    expect(page.locator(".confirm")).to_be_disabled()
    for seat in ("p2", "p3", "p4", "p1"):
        phone.choose("packers", seat)
    tv.sees("Ada is choosing: Ada, Di")
    page.reload()
    phone.sees("Chosen: 2 of 2")
    look(phone, "proposal")
    look(tv, "tv-proposal")
    phone.tap("Confirm")
    phone.choose("food", "rotten")
    look(phone, "pictures")
    phone.tap("Confirm")
    phone.until(lambda: not party.prompt(party.guests[0], "food"))
    party.answer(party.guests[3], "fresh")
    pack(party, 1, 1, 2, 3)
    party.do(commands.Draft(party.guests[2], party.prompt(party.guests[2], "packers")["id"], choices=("p5",)))
    phone.sees("Cy is choosing: Ed")
    tv.sees("Packed by Bo, Cy and Di.")
    look(phone, "watching")
    look(tv, "tv-track")
    page.locator(".track-button").tap()
    phone.sees("Packed by Ada and Di.")
    look(phone, "past")
    phone.tap("Close")
    pack(party, 2, 4, 5)
    for choice in ("pass", "hen", "p2"):
        phone.choose("blame", choice)
    expect(page.locator("html")).to_have_attribute("data-sky", "night")
    look(phone, "beside-players")
    assert checks.cramped(page) == []
    phone.tap("Confirm")
    phone.until(lambda: party.moderator.table.match.state.answers == {"p1": ("p2", "hen")})


def test_a_shared_phone_takes_a_proposal_without_opening_a_seat(stage, phone):
    party = Party(NAMES[:1], "picnic")
    for name in NAMES[1:4]:
        party.do(commands.Join(party.guests[0], name, party.guests[0], another=True))
    for _ in range(3):
        party.press()
    stage.show(party)
    phone.open("cookie-0").sees("Who packs the basket?")
    look(phone, "cover")
    phone.page.locator('[data-voter="p1"]').tap()
    phone.choose("packers", "p2")
    phone.choose("packers", "p4")
    look(phone, "cover-sheet")
    phone.tap("Confirm")
    expect(phone.button("I am Bo")).to_be_visible()
