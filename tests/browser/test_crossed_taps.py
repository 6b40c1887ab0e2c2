"""A timer that crosses a tap changes nothing that the player can see. The page's time moves only by hand."""

import pytest
from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser.phones import MESSAGES, SMALL
from tests.browser.stage import Party
from tests.engine.playing import NAMES


def shared_by_two(stage, phone, game):
    """Ada and Bo share the phone, and the cards are dealt."""
    party = stage.show(Party(NAMES[:1], game))
    (key,) = party.guests
    party.do(commands.Join(key, "Bo", "unused", another=True))
    party.choose("bots/4")
    party.press()
    phone.stop_time()
    phone.never_notice_a_break()
    phone.open(party.cookies[key]).rest()
    return party, key


def open_turn(phone, name):
    phone.sees(f"Pass to {name}")
    phone.rest().tap(f"I am {name}")
    expect(phone.page.locator(".question")).to_be_visible()


def until_turns(party, key):
    for seat in ("p1", "p2"):
        party.do(commands.OpenSeat(key, seat, in_turn=True))
        party.answer(key)
        party.wait(4)
    # The first day is cut short, before the bots vote anyone out.
    while party.table["phase"] == "day":
        party.press()
    party.wait_until(lambda: party.view(key)["phone"]["turn"])


def hold_back_messages(phone):
    """Returns a function that lets them go."""
    held = []
    phone.page.route(MESSAGES, lambda route: held.append(route))
    return lambda: (phone.until(lambda: held), phone.page.unroute(MESSAGES))


@pytest.mark.parametrize("is_slow", [False, True], ids=["quick Wi-Fi", "slow Wi-Fi"])
@pytest.mark.parametrize("box_seconds", [1, 7.9], ids=["within the turn", "after the turn"])
def test_a_keep_alive_that_crosses_got_it_opens_nothing(stage, phone, is_slow, box_seconds):
    party, key = shared_by_two(stage, phone, "werewolf")
    open_turn(phone, "Ada")
    party.wait(box_seconds)
    phone.page.clock.run_for(7900)
    with phone.asking() as asked:
        let_go = hold_back_messages(phone) if is_slow else lambda: None
        # The table takes no command meanwhile, so the timer is sure to fire before Got it is answered.
        with party.lock:
            phone.tap("Got it")
            phone.page.clock.run_for(200)
        let_go()
        phone.until(lambda: len(asked) >= 2)
    assert [path for _, path, _ in asked] == ["/api/act", "/api/keep_open"]
    party.wait(4)
    phone.sees("Pass to Bo")
    assert (party.view(key)["you"], party.view(key)["cover"]["peeks"]) == (None, [])


def test_a_tap_that_the_end_of_the_phase_overtakes_is_no_peek(stage, phone):
    party, key = shared_by_two(stage, phone, "egghunt")
    until_turns(party, key)
    phone.sees("Night 1")
    phone.sees("Pass to Ada")
    let_go = hold_back_messages(phone)
    phone.rest().tap("I am Ada")
    party.until_phase("day")
    let_go()
    phone.sees("That turn has ended")
    assert (party.view(key)["you"], party.view(key)["cover"]["peeks"]) == (None, [])


def test_a_slow_reader_is_warned_and_keeps_their_pick(stage, handsets):
    phone = handsets(stage.port, viewport=SMALL)
    party, key = shared_by_two(stage, phone, "at-night")
    until_turns(party, key)
    phone.sees("Vote 1")
    open_turn(phone, "Ada")
    phone.rest().choose("vote", "p3")
    phone.page.clock.run_for(19_000)
    phone.page.locator(".idle-warning").tap()
    expect(phone.page.locator(".idle-warning, dialog")).to_have_count(0)
    phone.page.clock.run_for(19_000)
    phone.sees("Still reading?")
    phone.page.clock.run_for(1000)
    open_turn(phone, "Ada")
    expect(phone.choice("vote", "p3")).to_have_attribute("aria-pressed", "true")

    party.run_out_the_clock()
    party.wait_until(lambda: party.table["phase"] == "day")
    phone.sees("Day 2")
    phone.page.clock.run_for(6000)
    phone.rest().tap("Open a seat")
    phone.rest().page.locator('dialog [data-seat="p1"]').tap()
    phone.sees("did not count")


def test_done_waits_for_the_least_length_and_a_pause_just_after_it_does_not_repeat_the_turn(stage, phone):
    party, key = shared_by_two(stage, phone, "egghunt")
    until_turns(party, key)
    phone.sees("Night 1")
    open_turn(phone, "Ada")
    expect(phone.rest().choice("plan", "done")).to_be_disabled()
    least = party.view(key)["cover"]["least_seconds"]
    party.wait(least)
    phone.page.clock.run_for(round(least * 1000))
    phone.choose("plan", "done")
    # The box has the answer, and the pause overtakes the page's request to cover.
    with party.lock:
        party.on_outcome, publish = lambda: None, party.on_outcome
    phone.rest().tap("Confirm")
    phone.until(lambda: not party.prompt(key, "plan"))
    party.on_outcome = publish
    party.choose("pause")
    phone.until(lambda: party.view(key)["phone"]["turn"] == "p2")
    party.choose("resume")
    phone.sees("Pass to Bo")


def test_a_tap_meant_for_a_message_that_has_just_gone_lands_on_nothing(stage, phone):
    party = stage.show(Party(NAMES[:6])).deal().until_phase("day")
    phone.stop_time()
    phone.never_notice_a_break()
    phone.open("cookie-0").rest().page.locator(".hold").tap()
    place = phone.page.locator(".message").bounding_box()
    phone.page.evaluate("clicks = 0, addEventListener('click', () => clicks++)")
    phone.page.clock.run_for(8100)
    for count in (0, 1):
        phone.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        assert phone.page.evaluate("clicks") == count
        phone.rest()
    assert not party.table["votes"]


def test_a_message_that_counted_at_dawn_is_not_its_seats_draft_the_next_night(stage, phone):
    party, key = shared_by_two(stage, phone, "egghunt")
    until_turns(party, key)
    field, table = phone.page.get_by_role("textbox"), party.moderator.table

    def open_the_seance(night):
        phone.sees(f"Night {night}")
        phone.page.clock.run_for(3000)
        open_turn(phone, "Ada")
        phone.rest().page.locator('[data-kind="seance"]').tap()

    open_the_seance(1)
    field.fill("Is anyone there")
    phone.until(lambda: [typed.text for typed in table.drafts.values()] == ["Is anyone there"])
    # The box's answer has come by the end of another round trip.
    with phone.sending():
        pass
    party.until_phase("day")
    phone.sees("Day 2")
    while party.table["phase"] == "day":
        party.press()
    party.wait_until(lambda: party.view(key)["phone"]["turn"])
    open_the_seance(2)
    expect(field).to_have_value("")
