"""Lanterns on a phone: the party as it is chosen, the flames, past parties, and a shared phone's cover."""

from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser import checks
from tests.browser.stage import Party
from tests.engine.playing import NAMES


def look(phone, name):
    checks.keep_picture(phone, f"lanterns-{name}")
    assert checks.layout_faults(phone.page) + checks.accessibility_faults(phone.page) == [], name


def led_by_ada(party):
    party.choose("deal")
    party.moderator.table.match.state.leader = "p1"
    party.choose(f"next/{party.moderator.table.phase_id}")
    return party


def test_a_round_on_a_phone(stage, phone):
    party = stage.show(led_by_ada(Party(NAMES[:7], "lanterns")))
    page = phone.open("cookie-0").page
    phone.choose("party", "p2")
    phone.until(lambda: party.table["proposals"])
    expect(page.locator(".confirm")).to_be_disabled()
    for seat in ("p2", "p3", "p4", "p1"):
        phone.choose("party", seat)
    phone.until(lambda: [each["choices"] for each in party.table["proposals"]] == [["p1", "p4"]])
    page.reload()
    phone.sees("Chosen: 2 of 2")
    phone.tap("Confirm")
    phone.sees("Shall Ada and Di go?")
    for guest in party.guests:
        party.answer(guest, "no" if guest == party.guests[2] else "yes")
    party.until_asked(party.guests[0], "lantern")
    for guest in (party.guests[0], party.guests[3]):
        party.answer(guest, "light")
    party.run_out_the_clock()
    party.wait_until(lambda: party.table["track_details"]["marks"] == ["lit", None])
    expect(page.locator(".mark.lit")).to_have_count(1)
    look(phone, "flames")
    party.until_asked(party.guests[1], "party")
    party.do(commands.Draft(party.guests[1], party.prompt(party.guests[1], "party")["id"], choices=("p5",)))
    phone.sees("Bo is choosing: Ed")
    page.locator(".track-button").tap()
    phone.sees("No: Cy.")
    look(phone, "past")
    phone.tap("Close")
    party.wait(60)
    phone.tap("More", "Pass the lead: warn the table first", "Pass the lead")
    phone.sees("The lead would pass")
    phone.tap("Pass the lead")
    phone.sees("Cy leads")


def test_a_shared_phone_takes_a_party_without_opening_a_seat(stage, phone):
    party = Party(NAMES[:1], "lanterns")
    for name in NAMES[1:5]:
        party.do(commands.Join(party.guests[0], name, party.guests[0], another=True))
    stage.show(led_by_ada(party))
    phone.open("cookie-0").sees("Whom do you send")
    look(phone, "cover")
    phone.page.locator('[data-voter="p1"]').tap()
    phone.choose("party", "p2")
    phone.choose("party", "p4")
    look(phone, "cover-sheet")
    phone.tap("Confirm")
    expect(phone.button("I am Ada")).to_be_visible()
