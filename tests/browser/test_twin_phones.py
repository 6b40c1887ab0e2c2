"""One seat in two games that differ only in the cards. Whatever goes wrong, its two screens look the same."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.stage import Stage, party_that_deals

SEAT = 1
# A page that goes on showing a vision after its view has dropped it.
LEAK = """new MutationObserver(() => {
    const vision = document.querySelector("main .vision");
    if (vision) document.querySelector("header .title").after(vision.textContent);
}).observe(document.querySelector("main"), { subtree: true, childList: true, attributes: true })"""


def see(party, phone):
    phone.choose(phone.page.locator(".question").get_attribute("data-kind"), "p1")
    phone.rest().tap("Confirm")
    phone.sees(re.compile("Ada is (not )?a werewolf."))


def point(party, phone):
    phone.page.locator(".choices button").first.tap()
    expect(phone.page.locator('[aria-pressed="true"]')).to_have_count(1)


def use_the_egg(party, phone):
    phone.choose("plan", "use")
    phone.rest().tap("Confirm")
    expect(phone.page.locator('[data-kind="target"]')).to_be_visible()


# The game and its settings, the card of each twin, the first twin's question, and what it does there.
NIGHTS = {
    "seer": ("werewolf", {}, ("seer", "villager"), "see", see),
    "pack": ("werewolf", {}, ("werewolf", "villager"), "attack", point),
    "quick": ("werewolf", {"night": "quick"}, ("seer", "villager"), "pick", see),
    "thief": ("at-night", {}, ("thief", "villager"), "steal", point),
    "egghunt": ("egghunt", {}, ("poison", "golden"), "plan", use_the_egg),
}


@pytest.fixture(scope="module")
def other_stage():
    served = Stage()
    yield served
    served.server.stop()


class Twins:
    """The first twin has a secret on its screen, and the second has none."""

    def __init__(self, night, stages, relays, handsets, watchful):
        game, settings, cards, kind, self._act = NIGHTS[night]
        self.parties = [
            stage.show(party_that_deals(card, SEAT, game, **settings))
            for stage, card in zip(stages, cards, strict=True)
        ]
        called, other = self.parties
        called.until_asked(called.guests[SEAT], kind)
        other.wait(called.now - other.now)
        self.relays, self.phones = relays, [handsets(relay.port) for relay in relays]
        for phone in self.phones:
            phone.stop_time()
            if not watchful:
                phone.never_notice_a_break()
            phone.open(f"cookie-{SEAT}").rest()

    def show_the_secret(self):
        self._act(self.parties[0], self.phones[0])
        self.pass_time(500)
        assert not self.look_alike()

    def pass_time(self, milliseconds, until=None):
        for phone in self.phones:
            phone.page.clock.run_for(milliseconds)
            if until:
                phone.sees(until)

    def look_alike(self):
        # The stage's clock stands still, so each view that a phone gets sets that phone's clock back.
        pages = (phone.page for phone in self.phones)
        first, second = (
            page.screenshot(animations="disabled", mask=[page.locator(".clock")]) for page in pages
        )
        return first == second

    def break_off(self, failure):
        for phone, relay in zip(self.phones, self.relays, strict=True):
            # Whatever was on its way has arrived by the end of this round trip.
            phone.view()
            failure(relay)
        # In steps, as a page needs real time to hear of a closed connection.
        for _ in range(4):
            self.pass_time(500)
        self.pass_time(0, until="Offline")

    def mend(self):
        for phone, relay in zip(self.phones, self.relays, strict=True):
            relay.mend()
            phone.dispatch("online")
            expect(phone.page.locator(".offline")).to_have_count(0)


@pytest.fixture
def twins(stage, other_stage, handsets):
    stages = (stage, other_stage)
    with ExitStack() as stack:
        relays = [stack.enter_context(Relay(each.port)) for each in stages]
        yield lambda night, watchful=True: Twins(night, stages, relays, handsets, watchful)


@pytest.mark.parametrize("night", NIGHTS)
def test_twins_look_alike_through_outages_pauses_and_reloads(twins, night):
    pair = twins(night)
    pair.show_the_secret()
    for failure in (Relay.refuse, Relay.go_silent):
        pair.break_off(failure)
        assert pair.look_alike(), failure.__name__
        pair.mend()
        assert not pair.look_alike(), "The secret is back with the box."

    for party in pair.parties:
        party.choose("pause")
    pair.pass_time(0, until="The game is paused.")
    assert pair.look_alike(), "paused"
    for phone in pair.phones:
        phone.open()
    assert pair.look_alike(), "reloaded"


@pytest.mark.parametrize("night", ["seer", "pack"])
def test_a_secret_expires_by_the_phones_own_clock(twins, night):
    pair = twins(night, watchful=False)
    # A view that came after the leap would set the phone's clock back, as the stage's stands still.
    with pair.phones[0].sending():
        pair.show_the_secret()
    for phone in pair.phones:
        phone.page.clock.run_for(1000 * pair.parties[0].table["seconds_left"])
        expect(phone.page.locator(".offline")).to_have_count(0)
    assert pair.look_alike()


def test_a_tap_that_fails_in_a_call_shows_only_on_the_card(twins):
    pair = twins("pack")
    wolf = pair.phones[0]
    wolf.catch_next_post(lambda route: route.abort())
    wolf.page.locator(".choices button").first.tap()
    wolf.sees("Offline")
    pair.mend()
    for party in pair.parties:
        party.run_out_the_clock()
    expect(wolf.page.locator(".choices")).to_have_count(0)
    pair.pass_time(0, until=pair.parties[1].table["captions"][-1])
    assert pair.look_alike()
    wolf.tap("Secrets")
    wolf.sees("Night 1: your last tap came too late, or the box did not answer it.")


def test_the_comparison_finds_a_planted_leak(twins):
    pair = twins("seer")
    pair.phones[0].page.evaluate(LEAK)
    pair.show_the_secret()
    pair.break_off(Relay.refuse)
    assert not pair.look_alike()
