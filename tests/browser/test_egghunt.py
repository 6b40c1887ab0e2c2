"""Egghunt on a phone: news that waits to be read, a plan that can be changed, and offers in a crowd."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import held_card_faults, out_of_view
from tests.browser.phones import LARGE, SMALL
from tests.browser.stage import Party, party_that_deals
from tests.engine.playing import NAMES

NO_NEWS = "Nothing new since you last looked."


@pytest.fixture
def party(stage):
    return stage.show(Party(NAMES[:7], "egghunt")).deal()


@pytest.fixture
def reader(party, phone):
    """The first guest's phone, on which time passes only when the test says so."""
    phone.stop_time()
    phone.never_notice_a_break()
    return phone


def swap(party):
    """The first two guests swap eggs, which gives each two notes."""
    first, second = party.guests[:2]
    party.reply(second, "swap", party.seat(first))
    party.reply(first, "offer", f"swap:{party.seat(second)}")


def look(phone, milliseconds):
    """Stays on what is shown for this long, once the page has seen that it is in view."""
    phone.page.evaluate(
        """() => new Promise((resolve) => {
            new IntersectionObserver(() => resolve()).observe(document.body);
        })"""
    )
    phone.page.clock.run_for(milliseconds)


def new_notes_on_the_card(phone, milliseconds=2000):
    with phone.holding_card() as card:
        look(phone, milliseconds)
        return card.locator(".new").count()


def test_news_outlasts_taps_glances_and_reloads_until_it_is_read(party, reader):
    swap(party)
    reader.open("cookie-0").rest().choose("vote", "p3")
    expect(reader.choice("vote", "p3")).to_have_attribute("aria-pressed", "true")
    assert new_notes_on_the_card(reader, milliseconds=300) == 2
    assert new_notes_on_the_card(reader.open()) == 2
    with reader.open().holding_card() as card:
        expect(card).to_contain_text(NO_NEWS)
    swap(party)
    assert new_notes_on_the_card(reader.open()) == 2


def test_a_neighbour_cannot_tell_who_has_news_and_nor_can_the_network(party, reader):
    swap(party)
    unread = reader.open("cookie-0").rest().page.locator("main").inner_html()
    with reader.sending() as sent:
        assert new_notes_on_the_card(reader) == 2
    assert sent == []
    assert reader.page.locator("main").inner_html() == unread
    others_line = party.view(party.guests[2])["you"]["flash"]
    expect(reader.page.locator(".flash")).to_have_text(others_line)


def test_news_that_overflows_the_card_stays_new_until_it_is_read_under_secrets(party, reader):
    for _ in range(3):
        swap(party)
    reader.open("cookie-0")
    assert [new_notes_on_the_card(reader) for _ in range(2)] == [5, 5]
    with reader.holding_card() as card:
        expect(card).to_contain_text("There is more news under Secrets")
    reader.rest().tap("Secrets")
    expect(reader.page.locator(".new")).to_have_count(6)
    reader.page.get_by_text("6 new notes").scroll_into_view_if_needed()
    look(reader, 2000)
    assert new_notes_on_the_card(reader.open()) == 0


def test_the_held_card_says_when_each_note_came_and_fits_with_large_text(stage, party, handsets):
    swap(party)
    party.until_phase("night").until_phase("day")
    swap(party)
    small = handsets(stage.port, viewport=SMALL)
    small.set_text_size(32)
    with small.open("cookie-0").holding_card() as card:
        expect(card.locator(".news h3")).to_contain_text(["Day 1", "Day 2"])
        assert held_card_faults(small.page) == []


def test_a_plan_stays_on_the_card_and_can_be_changed_until_the_night_ends(stage, phone):
    party = stage.show(party_that_deals("sneaky", 0, "egghunt")).until_phase("night")
    first, second = party.guests[1:3]
    phone.open("cookie-0")

    def plan_against(target):
        phone.choose("plan", "use", confirm=True)
        phone.choose("target", party.seat(target))
        phone.choose("plan", "done")
        expect(phone.button("Change my plan")).to_be_visible()
        assert "You will rob" not in phone.page.locator("#page").inner_text()
        with phone.holding_card() as card:
            expect(card.locator(".facts li", has_text="You will rob")).to_contain_text(party.name(target))

    plan_against(first)
    phone.tap("Change my plan", "Start again")
    plan_against(second)


@pytest.mark.parametrize(("viewport", "text_size"), [(LARGE, 16), (SMALL, 16), (SMALL, 32)])
def test_two_offers_among_eighteen_players_leave_the_card_in_reach(stage, handsets, viewport, text_size):
    party = stage.show(Party(NAMES[:18], "egghunt")).deal()
    host, swapper, giver = party.guests[:3]
    party.reply(swapper, "swap", party.seat(host))
    party.reply(giver, "give", party.seat(host))
    phone = handsets(stage.port, viewport=viewport)
    phone.set_text_size(text_size)
    assert out_of_view(phone.open("cookie-0").page, ".offer", ".asking h2", ".hold") == []
    phone.choose("offer", "decline")
    expect(phone.choice("offer", f"give:{party.seat(giver)}")).to_be_visible()


def test_a_forum_player_comes_back_to_the_new_mark_and_a_reload_keeps_it(stage, handsets):
    party = stage.show(Party(NAMES[:6], "egghunt", pace="forum")).deal()
    phone = handsets(stage.port, viewport=SMALL)
    first_new = phone.page.locator(".new-from-here ~ p").first

    def write(count, word):
        for number in range(count):
            party.wait(1)
            party.reply(party.guests[1 + number % 5], "chat", text=f"{word} {number}.")

    def read_to_the_end():
        phone.page.locator(".log h2").first.wait_for()
        phone.page.locator(".log").evaluate("(log) => log.scrollTo(0, log.scrollHeight)")
        expect(phone.page.locator(".dock .unread")).to_have_count(0)

    phone.open("cookie-0").sees("Day 1")
    read_to_the_end()
    phone.page.goto("about:blank")
    write(110, "Message")
    for _ in range(2):
        phone.open()
        expect(first_new).to_have_text("Bo: Message 0.")
        expect(first_new).to_be_in_viewport()
        expect(phone.page.locator(".dock .unread")).to_be_visible()
    read_to_the_end()
    phone.open()
    expect(first_new).to_be_in_viewport()
    read_to_the_end()

    # The page stays open in a pocket for an hour.
    set_hidden = "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })"
    phone.page.evaluate(set_hidden, True)
    phone.dispatch("visibilitychange")
    write(20, "Later")
    phone.page.evaluate("{ const now = Date.now; Date.now = () => now() + 3600_000; }")
    phone.page.evaluate(set_hidden, False)
    phone.dispatch("visibilitychange")
    expect(first_new).to_have_text("Bo: Later 0.")
    expect(first_new).to_be_in_viewport()
