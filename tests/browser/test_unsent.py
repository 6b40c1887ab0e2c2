"""A tap counts only where it was aimed, and what was typed or picked is kept, or its loss is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Party
from tests.engine.playing import NAMES

NOT_CONFIRMED = "choice was not confirmed in time, so it did not count."


@pytest.fixture
def night(stage):
    return stage.show(Party(NAMES[:7], "egghunt")).deal().until_phase("night")


def saved_will(party):
    return party.prompt(party.guests[0], "will")["text"]["value"]


def being_typed(party):
    return [typed.text for typed in party.moderator.table.drafts.values()]


def stored(phone):
    """All but the phone's key."""
    return phone.page.evaluate("JSON.stringify({ ...localStorage, 'duskbox.key': undefined })")


def test_dusk_takes_every_tap_until_it_has_gone(stage, handsets):
    party = stage.show(Party(NAMES[:7], "egghunt")).deal()
    phone = handsets(stage.port, reduced_motion="no-preference")
    phone.stop_time()
    phone.never_notice_a_break()
    phone.open("cookie-0").rest()
    party.until_phase("night")
    done = phone.choice("plan", "done")
    expect(done).to_be_attached()
    for milliseconds in (0, 1100, 600, 200):
        phone.page.clock.run_for(milliseconds)
        phone.tap_at(done)
    expect(phone.button("Confirm")).to_be_disabled()
    phone.rest().tap_at(done)
    expect(phone.button("Confirm")).to_be_enabled()


def test_a_second_finger_reaches_nothing_under_the_held_card(stage, phone):
    stage.show(Party(NAMES[:7], "egghunt")).deal()
    phone.stop_time()
    with phone.open("cookie-0").rest().sending() as sent, phone.holding_card():
        phone.rest().tap_at(phone.choice("vote", "p2"))
    assert sent == []


@pytest.mark.parametrize("way", ["Close", "Escape", "Back"])
def test_a_will_is_saved_when_its_sheet_is_closed(night, phone, way):
    phone.open("cookie-0").tap("My will")
    phone.page.get_by_role("textbox").fill("Trust Bo")
    if way == "Close":
        phone.tap("Close")
    elif way == "Escape":
        phone.page.keyboard.press("Escape")
    else:
        phone.page.go_back()
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.until(lambda: saved_will(night) == "Trust Bo")
    assert phone.page.url.startswith(phone.url)


def test_back_leaves_the_page_once_no_sheet_is_open(night, phone):
    phone.open(path="/card").open("cookie-0").tap("Rules", "Close")
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.page.evaluate("history.back()")
    expect(phone.page).to_have_url(f"{phone.url}/card")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("🐺 Trust Bo", "counts as it stood"),
        ("Я" * 300, "too long, at 300 characters, so only the first 280"),
    ],
)
def test_a_will_that_is_being_typed_at_dawn_counts(night, phone, typed, told):
    phone.open("cookie-0").tap("My will")
    phone.page.keyboard.type("🐺 Trust Cy")
    phone.page.get_by_role("textbox").fill(typed)
    phone.until(lambda: being_typed(night) == [typed[:280]])
    # The box's answer has come by the end of another round trip.
    with phone.sending():
        pass
    night.run_out_the_clock()
    phone.sees(told)
    assert night.moderator.table.match.state.nests["p1"].will == typed[:280]


def test_a_will_that_is_too_long_is_told_why_and_is_cut_only_when_it_is_put_away(night, phone):
    phone.open("cookie-0").tap("My will")
    phone.page.get_by_role("textbox").fill("x" * 9000)
    phone.tap("Save")
    expect(phone.page.get_by_role("alert")).to_contain_text("Too long: 9000 of 280 characters.")
    assert saved_will(night) == ""
    phone.tap("Close")
    phone.sees("so only the first 280 count")
    assert saved_will(night) == "x" * 280


def test_a_message_counts_at_dusk_only_while_its_sheet_is_open_and_only_once(stage, phone):
    party = stage.show(Party(NAMES[:7], "egghunt", pace="forum")).deal()
    field = phone.page.get_by_role("textbox")
    phone.open("cookie-0").tap("Chat")
    field.fill("It is C")
    phone.until(lambda: being_typed(party) == ["It is C"])
    phone.tap("Close")
    phone.until(lambda: being_typed(party) == [""])
    phone.tap("Chat")
    phone.until(lambda: being_typed(party) == ["It is C"])
    with phone.sending():
        pass
    party.choose("end_day")
    phone.sees("counts as it stood")
    party.until_phase("night").run_out_the_clock()
    party.until_phase("day")
    phone.tap("Chat")
    expect(field).to_have_value("")
    expect(phone.page.locator(".log").get_by_text("Ada: It is C")).to_have_count(1)


def test_a_draft_outlives_a_reload_but_not_the_game(night, phone):
    phone.open("cookie-0").tap("My will")
    phone.page.get_by_role("textbox").fill("Trust Bo")
    phone.open().tap("My will")
    expect(phone.page.get_by_role("textbox")).to_have_value("Trust Bo")
    assert "Trust Bo" in stored(phone)
    night.choose("end_game")
    night.press(held=True)
    expect(phone.page.locator(".play")).to_have_count(0)
    assert stored(phone) == "{}"


@pytest.mark.parametrize("change", ["seat", "game"])
def test_a_draft_never_reaches_another_seat_or_game(night, phone, change):
    phone.open("cookie-0").tap("My will")
    phone.page.get_by_role("textbox").fill("Trust Bo")
    phone.page.goto("about:blank")
    if change == "game":
        night.choose("end_game")
        night.press(held=True)
        if night.table["phase"] == "over":
            night.choose("to_lobby")
        night.deal().until_phase("night")
    phone.open("cookie-1" if change == "seat" else "cookie-0").tap("My will")
    expect(phone.page.get_by_role("textbox")).to_have_value("")
    assert "Trust Bo" not in stored(phone)


def test_the_enter_that_confirms_a_japanese_word_sends_nothing(night, phone):
    phone.open("cookie-0").tap("My will")
    field = phone.page.get_by_role("textbox")
    field.fill("さようなら")
    phone.until(lambda: being_typed(night) == ["さようなら"])
    with phone.sending() as sent:
        field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert sent == []
    field.press("Enter")
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert saved_will(night) == "さようなら"


def test_a_ballot_that_is_picked_outlives_a_reload_and_its_loss_is_told(stage, phone):
    party = stage.show(Party(NAMES[:5], "at-night")).deal().until_phase("vote")
    phone.open("cookie-0").choose("vote", "p2")
    expect(phone.open().choice("vote", "p2")).to_have_attribute("aria-pressed", "true")
    party.run_out_the_clock()
    expect(phone.page.get_by_role("alert")).to_contain_text(NOT_CONFIRMED)


def test_a_tap_just_after_confirm_changes_no_pick_and_no_loss_is_told(stage, phone):
    stage.show(Party(NAMES[:5], "at-night")).deal().until_phase("vote")
    phone.open("cookie-0").choose("vote", "p2")
    held = phone.catch_next_post(lambda route: None)
    phone.tap("Confirm")
    phone.until(lambda: held)
    phone.choose("vote", "p3")
    assert phone.choice("vote", "p2").get_attribute("aria-pressed") == "true"
    held[0].continue_()
    expect(phone.choice("vote", "p2")).to_have_count(0)
    assert NOT_CONFIRMED not in phone.page.locator("#page").inner_text()


def test_a_seer_who_did_not_confirm_is_told_on_the_card_alone(stage, phone):
    party = stage.show(Party(NAMES[:7])).deal()
    (seer,) = party.holders("seer")
    phone.open(party.until_asked(seer, "see").cookies[seer]).page.locator(".choices button").first.tap()
    party.until_phase("day")
    phone.sees("Open your eyes")
    assert NOT_CONFIRMED not in phone.page.locator("#page").inner_text()
    phone.tap("Secrets")
    phone.sees(f"Night 1: your {NOT_CONFIRMED}")
