"""What goes wrong with phones at parties."""

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.stage import Party
from tests.engine.playing import NAMES


@pytest.fixture
def egghunt(stage):
    return stage.show(Party(NAMES[:12], "egghunt")).deal()


@pytest.mark.parametrize("waking", ["visibilitychange", "online", "ten minutes pass"])
def test_a_stream_that_died_silently_is_replaced(stage, egghunt, handsets, waking):
    with Relay(stage.port) as relay:
        phone = handsets(relay.port)
        phone.stop_time()
        phone.open("cookie-0")
        relay.lose_streams()
        egghunt.choose("pause")
        assert "paused" not in phone.page.locator("main").inner_text()
        if waking == "ten minutes pass":
            # Asleep, only the wall clock moves.
            phone.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 + 600)
            phone.page.clock.run_for(500)
        else:
            phone.dispatch(waking)
        phone.sees("The game is paused.")
        assert relay.requests.count("/api/sealed") == 2


def test_a_refused_stream_is_tried_again_after_a_pause(egghunt, phone):
    tries = []
    phone.page.route("**/api/sealed", lambda route: tries.append(route.fulfill(status=429)), times=2)
    phone.stop_time()
    phone.page.goto(phone.url)
    phone.sees("Offline")
    phone.page.clock.run_for(700)
    assert len(tries) == 1
    phone.page.clock.resume()
    phone.sees("A game is under way.")
    assert len(tries) == 2


def test_the_clock_ignores_the_phones_date(egghunt, phone):
    phone.stop_time()
    phone.never_notice_a_break()
    phone.open("cookie-0")
    clock = phone.page.get_by_role("timer")
    expect(clock).to_have_text("4:00")
    phone.page.clock.set_system_time("1999-01-01")
    phone.page.clock.run_for(7100)
    expect(clock).to_have_text("3:53")


def test_a_double_tap_never_lands_on_the_next_question(egghunt, phone):
    egghunt.until_phase("night")
    phone.stop_time()
    phone.open("cookie-0")
    phone.page.clock.run_for(1000)
    phone.choose("plan", "use", confirm=True)
    expect(phone.page.locator('[data-kind="plan"]')).to_have_count(0)
    asked = egghunt.view(egghunt.guests[0])["prompts"]
    place = phone.page.locator(".choices button").first.bounding_box()
    with phone.sending() as sent:
        for _ in range(4):
            phone.page.clock.run_for(300)
            phone.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    assert sent == []
    phone.page.clock.run_for(500)
    phone.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    phone.until(lambda: egghunt.view(egghunt.guests[0])["prompts"] != asked)


def test_taps_are_sent_one_at_a_time_in_order_and_a_repeat_once(egghunt, phone):
    held = phone.open("cookie-0").catch_next_post(lambda route: None)
    with phone.sending() as sent:
        for choice in ("p2", "p2", "p3"):
            phone.choose("vote", choice)
        assert len(sent) == 1
        held[0].continue_()
        phone.until(lambda: len(sent) > 1)
        expect(phone.choice("vote", "p3")).to_have_attribute("aria-pressed", "true")
    assert [body["choice"] for body in sent] == ["p2", "p3"]


def test_a_changing_tally_neither_replaces_nor_moves_a_button(egghunt, phone):
    button = phone.open("cookie-0").choice("vote", "p2").element_handle()
    place = button.bounding_box()
    for voter in egghunt.guests[2:7]:
        egghunt.reply(voter, "vote", "p2")
    egghunt.reply(egghunt.guests[0], "vote", "p3")
    egghunt.reply(egghunt.guests[7], "swap", "p1")
    phone.sees("Swap held eggs with Hal")
    expect(phone.page.locator(".tally li").first).to_have_text("BoCy, Di, Ed, Flo, Gus5 of 7")
    assert button.bounding_box() == place


def test_a_draft_keeps_its_text_and_focus_and_a_refusal_loses_nothing(egghunt, phone):
    host = egghunt.until_phase("night").guests[0]
    phone.open("cookie-0").tap("My will")
    field = phone.page.get_by_role("textbox")
    phone.page.keyboard.type("Trust ")
    egghunt.reply(host, "plan", "done")
    phone.sees("You are done")
    phone.page.keyboard.type("Bo")
    expect(field).to_have_value("Trust Bo")
    egghunt.choose("pause")
    phone.sees("The game is paused.")
    phone.tap("Resume", "My will")
    expect(field).to_have_value("Trust Bo")
    field.fill("🐺" * 281)
    phone.sees("281 of 280")
    phone.tap("Save")
    expect(phone.page.get_by_role("alert")).to_contain_text("Too long: 281 of 280 characters.")
    expect(field).to_have_value("🐺" * 281)


def test_a_seat_is_taken_back_unless_its_phone_refuses_or_nobody_allows_it(stage, handsets):
    party = stage.show(Party(NAMES[:5])).deal().until_phase("day")
    old, new = handsets(stage.port).open("cookie-1"), handsets(stage.port).open()
    for deny in (lambda: old.tap("No, that is my seat"), lambda: party.wait(60)):
        new.tap("Take my seat back", "Bo")
        new.sees("hold the big button")
        deny()
        new.sees("The request lapsed, or was refused.")
    new.tap("Take my seat back", "Bo")
    old.sees("Give the seat of Bo to the phone that shows")
    party.press(held=True)
    new.sees("Who is a werewolf?")
    old.sees("This phone no longer has a seat.")


def test_a_page_follows_the_game_behind_a_proxy_that_holds_back_get_streams(stage, egghunt, handsets):
    with Relay(stage.port, holds_get_streams=True) as proxy:
        phone = handsets(proxy.port).open("cookie-0")
        phone.page.evaluate(
            "() => { new EventSource('/api/events').onmessage = () => (window.heardByGet = true) }"
        )
        phone.choose("vote", "p2")
        expect(phone.choice("vote", "p2")).to_have_attribute("aria-pressed", "true")
        assert not phone.page.evaluate("window.heardByGet")


def test_a_browser_that_keeps_no_cookies_is_told_so_and_leaves_no_seat(stage, phone):
    party = stage.show(Party())
    phone.context.new_cdp_session(phone.page).send("Emulation.setDocumentCookieDisabled", {"disabled": True})
    phone.open().page.get_by_label("Your name").fill("Ada")
    with phone.sending() as sent:
        phone.tap("Join")
        phone.sees("This browser keeps no cookies")
    assert sent == party.table["players"] == []
