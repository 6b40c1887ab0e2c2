"""What the page shows of evenings, requests, results and a long story."""

import re

from playwright.sync_api import expect

from engine.table.queries.guests import CHECK_SECONDS
from engine.table.seats.presence import AWAY_SECONDS
from engine.table.state import commands
from tests.browser import checks
from tests.browser.phones import SMALL
from tests.browser.stage import LINK, Party
from tests.engine.club import next_week
from tests.engine.playing import NAMES


def looks_right(phone):
    return checks.layout_faults(phone.page) + checks.accessibility_faults(phone.page) == []


def test_every_page_asks_first_and_an_evening_that_is_put_away_comes_back(stage, handsets, tmp_path):
    party = stage.show(Party(NAMES[:5], folder=tmp_path)).deal().until_phase("day")
    party.choose("lock/true")
    party.restart()
    party.do(commands.LinkChanged(LINK))
    guest, owner = handsets(stage.port).open(), handsets(stage.port).open(party.cookies[party.guests[0]])
    tv = handsets(stage.port).open(path="/table")
    for phone in (guest, owner):
        phone.sees("Carry on with Ada, Bo and 3 more (Werewolf, Day 1)")
        expect(phone.page.locator("#page")).not_to_contain_text(re.compile("locked|Cy|Resume|Secrets"))
        assert looks_right(phone)
    tv.sees("Scan the code to carry on")
    expect(tv.page.locator("#page")).not_to_contain_text("Ada")
    guest.tap("Start a new evening")
    guest.join("Ada")
    owner.sees("is put away, and nothing of it is lost")
    owner.page.set_viewport_size({"width": 320, "height": 568})
    for choice in ("Join tonight's", "Ask for mine back"):
        expect(owner.button(choice)).to_be_in_viewport(ratio=1)
    assert looks_right(owner)
    owner.tap("Join tonight's")
    owner.sees("Ada is taken")
    owner.tap("Ask for mine back")
    owner.sees("hold the big button")
    guest.sees("Go back to the earlier evening?")
    expect(guest.button("Refuse")).to_have_count(0)
    party.press(held=True)
    expect(owner.button("Resume")).to_be_visible()
    guest.sees("The table is locked")
    expect(guest.button("Join tonight's")).to_have_count(0)
    expect(guest.button("Ask for mine back")).to_be_visible()


def test_a_group_is_offered_its_game_back_while_another_groups_evening_rests(stage, handsets, tmp_path):
    party = stage.show(Party(NAMES[:5], folder=tmp_path)).deal().until_phase("day")
    cookie = party.cookies[party.guests[0]]
    next_week(party, "Tom")
    party.restart()
    owner = handsets(stage.port, viewport=SMALL).open(cookie)
    owner.sees("Your last evening (Werewolf, Day 1) is put away")
    for choice in ("Ask for mine back", re.compile("Carry on with Tom"), "Start a new evening"):
        expect(owner.button(choice)).to_be_in_viewport(ratio=1)
    assert looks_right(owner)
    owner.tap("Ask for mine back")
    owner.sees("hold the big button")
    party.press(held=True)
    expect(owner.button("Resume")).to_be_visible()


def test_the_host_sees_the_lock_and_is_asked_about_away_seats(stage, phone):
    party = stage.show(Party(NAMES[:6]))
    party.choose("lock/true")
    for _ in range(AWAY_SECONDS // CHECK_SECONDS + 1):
        party.wait(CHECK_SECONDS)
        party.look(*party.guests[:5])
    phone.open(party.cookies[party.guests[0]]).tap("Unlock", "Deal")
    phone.sees("not heard from Flo")
    assert looks_right(phone)
    phone.tap("Deal in the away seats too")
    phone.sees("Hold your card")
    assert (len(party.table["players"]), party.table["locked"]) == (6, False)


def test_a_claimant_is_shown_the_code_on_the_box_and_can_withdraw(stage, phone):
    party = stage.show(Party(NAMES[:5]))
    phone.open().tap("Take my seat back", "Bo")
    assert phone.page.locator(".claim-code").inner_text() in party.panel.notice
    assert looks_right(phone)
    phone.tap("Withdraw")
    expect(phone.button("Join")).to_be_visible()
    assert party.table["request"] is None


def test_a_player_who_leaves_at_night_is_told_that_it_waits_for_dawn(stage, phone):
    party = stage.show(Party(NAMES[:5])).deal()
    party.wait_until(lambda: party.table["eyes_shut"])
    phone.open(party.cookies[party.guests[1]]).tap("More", "Leave the table", "Yes, do it")
    phone.sees("waits for dawn")


def test_a_guest_is_offered_a_respelling_on_joining(stage, phone):
    party = stage.show(Party(NAMES[:2]))
    phone.open().join("辻").tap("Respell it")
    phone.page.get_by_label("How the narrator says it").fill("Tsuji")
    phone.tap("Save")
    expect(phone.button("Respell it")).to_have_count(0)
    assert party.moderator.outcome.soundscape.names[-1] == "Tsuji"


def test_the_last_results_are_read_from_the_lobby(stage, phone):
    party = stage.show(Party(NAMES[:5])).deal()
    party.choose("pause")
    party.end_game()
    phone.open(party.cookies[party.guests[2]]).tap("The last game")
    expect(phone.page.locator("dialog .reveal li")).to_have_count(5)
    assert looks_right(phone)


def test_the_story_has_headings_and_an_unread_mark(stage, phone):
    party = stage.show(Party(NAMES[:6], "egghunt")).deal()
    party.wait_until(lambda: party.table["round"] == 2)
    phone.open(party.cookies[party.guests[0]])
    expect(phone.page.locator(".dock .unread")).to_be_visible()
    phone.tap("Story")
    expect(phone.page.locator(".log h2")).to_have_text(["The deal", "Day 1", "Night 1", "Day 2"])
    phone.tap("Close")
    expect(phone.page.locator(".dock .unread")).to_have_count(0)
    party.choose("add_time")
    phone.page.locator(".dock .unread").tap()
    expect(phone.page.locator(".new-from-here + p")).to_contain_text("seconds")


def test_a_long_story_and_old_notes_are_fetched_when_they_are_asked_for(stage, phone):
    party = stage.show(Party(NAMES[:6], "egghunt", pace="forum")).deal()
    for number in range(120):
        party.wait(1)
        party.reply(party.guests[number % 6], "chat", text=f"Message {number}.")
    log = phone.open(party.cookies[party.guests[0]]).page.locator(".log")
    expect(log.locator("p")).to_have_count(100)
    party.reply(party.guests[1], "chat", text="One more.")
    expect(log.locator("p")).to_have_count(101)
    phone.tap("Show earlier")
    expect(log.locator("p")).to_have_count(party.table["log_length"])

    party.wait(party.table["seconds_left"])
    party.until_asked(party.guests[0], "seance")
    for number in range(45):
        party.wait(3)
        party.do(
            commands.Act(
                party.guests[0], party.prompt(party.guests[0], "seance")["id"], text=f"Whisper {number}."
            )
        )
    phone.tap("Secrets")
    phone.page.get_by_role("button", name="earlier notes").tap()
    phone.sees("Whisper 0.")
