"""Several players on one phone, in Chromium."""

import pytest
from playwright.sync_api import expect

from engine.table.queries import turn_order
from engine.table.state import commands
from tests.browser.camp import LEAST_SECONDS, Camp
from tests.browser.stage import party_that_deals


@pytest.fixture(autouse=True)
def short_turns(monkeypatch):
    monkeypatch.setattr(turn_order, "_LEAST_LIMITS", (LEAST_SECONDS, LEAST_SECONDS))


def test_at_night_for_six_on_one_screen(stage, handsets, look):
    def tablet(port):
        return handsets(port, viewport={"width": 820, "height": 1100})

    camp = Camp(stage, tablet, [6], "at-night", look=look).deal()
    (screen,), (thief,), party = camp.phones, camp.holders("thief"), camp.party
    scapegoat, victim, *_ = camp.holders("villager")
    look(screen, "day")
    camp.until(lambda: camp.table.phase.turns)
    camp.pass_round(lambda seat, choices: scapegoat if scapegoat in choices else choices[0])
    called = [name for line in party.spoken for name in camp.table.names().values() if name in line]
    assert called[:12] == 2 * list(camp.table.names().values())

    camp.until(lambda: party.table["eyes_shut"] and camp.view(screen)["prompts"])
    screen.choose("steal", victim)
    expect(screen.choice("steal", victim)).to_have_attribute("aria-pressed", "true")
    look(screen, "call")
    while camp.table.match.state.picks != {thief: victim}:
        screen.page.wait_for_timeout(20)
    assert not [line for line in party.spoken if "phone" in line or "pad" in line.split()]
    camp.until(lambda: camp.table.phase.turns)
    camp.pass_round(lambda seat, choices: thief if thief in choices else choices[0])
    party.until_phase("over")
    screen.sees("Won by")
    look(screen, "over")
    assert thief not in party.table["winners"]


@pytest.mark.timeout(480)
def test_werewolf_for_eighteen_on_four_phones(stage, handsets, look):
    camp = Camp(stage, handsets, [5, 5, 4, 4], "werewolf", look=look, werewolves=1)
    camp.phones[1].sees("nights are quick")
    (wolf,), victim = camp.deal().holders("werewolf"), camp.holders("villager")[0]
    camp.until(lambda: camp.table.phase.turns)
    camp.pass_round(lambda seat, choices: victim if seat == wolf else next(c for c in choices if c != victim))
    camp.until(lambda: camp.table.phase.name == "day" and camp.view(camp.phones[0])["prompts"])
    assert len(camp.living()) == 17 and victim not in camp.living()
    camp.show_hands(wolf)
    camp.party.until_phase("over")
    for phone in camp.phones:
        phone.sees("The village wins")


def test_egghunt_for_six_on_three_phones(stage, handsets, look):
    camp = Camp(stage, handsets, [2, 2, 2], "egghunt", look=look).deal()
    eggs = {seat: camp.table.game.secrets(camp.table.match.state, seat).card.id for seat in camp.living()}
    for giver, taker in (("p1", "p2"), ("p3", "p5")):
        phone = camp.open_out_of_turn(giver)
        look(phone, "open-by-day")
        phone.tap("Swap eggs")
        phone.choose("swap", taker)
        expect(phone.page.locator("dialog")).to_have_count(0)
        camp.hide(phone)
        phone = camp.open_out_of_turn(taker)
        phone.choose("offer", f"swap:{giver}")
        expect(phone.page.locator(".offer")).to_have_count(0)
        assert camp.view(phone)["you"]["card"]["id"] == eggs[giver]
        camp.hide(phone)
    phone.sees("Ed: opened out of turn once")

    victim = next(seat for seat in ("p6", "p4") if eggs[seat] != "hardboiled")
    camp.party.until_phase("night")
    phone = camp.open_out_of_turn(victim)
    phone.tap("My will")
    phone.page.keyboard.type("Trust nobody")
    phone.page.evaluate("dispatchEvent(new Event('pagehide'))")
    phone.open()
    camp.pass_round()
    camp.until(lambda: camp.table.phase.name == "day" and camp.view(camp.phones[0])["prompts"])
    camp.show_hands(victim)
    camp.until(lambda: camp.table.phase.name == "night")
    assert any("Trust nobody" in line for line in camp.party.spoken)
    camp.party.play_out()
    camp.phones[0].sees("Won by")


def traces(phone):
    """All that the next holder could find on the phone."""
    return phone.page.evaluate(
        """() => ({
            page: document.getElementById("page").innerHTML.replace(/role="timer".*?<div/, ""),
            stored: Object.entries(localStorage).filter(([name]) => name.includes("unsent")),
            scrolled: [...document.querySelectorAll("*")].filter((each) => each.scrollTop > 0).length,
            history: [history.length, history.state],
            focus: document.activeElement.tagName === "H1" || document.activeElement === document.body,
        })"""
    )


@pytest.mark.parametrize("ending", ["Hide", "idle", "reload"])
def test_nothing_of_one_seat_reaches_the_next_holder(stage, handsets, ending):
    def small(port):
        phone = handsets(port, viewport={"width": 320, "height": 420})
        phone.page.clock.install()
        return phone

    camp = Camp(stage, small, [2, 1, 1, 1], "at-night")
    phone, party = camp.phones[0], camp.party
    party.press()
    party.press()
    party.press()
    camp.until(lambda: camp.table.phase.name == "vote")
    phone.sees("Vote 1")
    phone.sees(party.table["captions"][-1])
    before = traces(phone)
    phone.tap("I am Ada")
    phone.choose("vote", "p3")
    phone.tap("Secrets")
    phone.sees("token")
    phone.page.keyboard.press("Escape")
    phone.page.locator("main").evaluate("(main) => main.scrollTo(0, 100)")
    if ending == "Hide":
        phone.tap("Hide")
    elif ending == "idle":
        phone.page.clock.fast_forward(31_000)
    else:
        phone.page.reload()
    phone.sees("Pass to Ada")
    while camp.view(phone)["you"]:
        phone.page.wait_for_timeout(20)
    assert traces(phone) == before
    phone.tap("I am Ada")
    expect(phone.page.locator(".confirm")).to_be_enabled(enabled=ending != "reload")


def test_a_player_whose_phone_a_latecomer_joins_keeps_the_pad_and_their_own_question(stage, handsets, look):
    party = stage.show(party_that_deals("thief", 0, "at-night"))
    thief, sleeper = (handsets(stage.port).open(f"cookie-{number}") for number in range(2))
    for key, name in zip(party.guests, ("Late", "Later"), strict=False):
        party.do(commands.Join(key, name, "unused", another=True))
    party.wait_until(lambda: party.table["eyes_shut"] and party.view(party.guests[0])["prompts"])
    thief.choose("steal", "p3")
    thief.until(lambda: party.moderator.table.match.state.picks == {"p1": "p3"})
    look(sleeper, "night-with-a-latecomer")
    expect(sleeper.page.locator("[data-choice]")).to_have_count(0)
    for phone in (thief, sleeper):
        expect(phone.page.locator(".pad")).to_be_visible()
        expect(phone.page.locator(".tile")).to_have_count(len(party.moderator.table.match.state.players) - 1)


def test_a_pin_is_set_asked_for_and_reset_by_a_request(stage, handsets, look):
    camp = Camp(stage, handsets, [5], "werewolf")
    (phone,) = camp.phones
    phone.tap("Our seats", "Ada")
    look(phone, "my-seat")
    phone.tap("Set a PIN")
    phone.page.get_by_label("Choose four digits").fill("2468")
    phone.tap("Save", "Deal", "I am Ada")
    phone.page.keyboard.type("1357")
    phone.sees("not the PIN of Ada")
    phone.page.keyboard.type("2468")
    expect(phone.button("Got it")).to_be_visible()
    phone.page.reload()
    phone.tap("I am Ada")
    look(phone, "pin")
    phone.tap("I forgot it: ask the table")
    phone.sees("hold the big button")
    camp.party.press(held=True)
    expect(phone.page.locator(".request")).to_have_count(0)
    phone.tap("I am Ada", "Got it")
    camp.party.wait(1)
    phone.tap("Bo is not here", "Skip")
    phone.sees("Pass to Cy")


def test_a_turn_cannot_be_ended_before_its_least_length(stage, handsets, monkeypatch):
    monkeypatch.setattr(turn_order, "_LEAST_LIMITS", (9, 9))

    def timed(port):
        phone = handsets(port)
        phone.page.clock.install()
        return phone

    (phone,) = Camp(stage, timed, [4], "werewolf").phones
    phone.tap("Deal", "I am Ada")
    expect(phone.button("Got it")).to_be_disabled()
    phone.page.clock.fast_forward(9000)
    expect(phone.button("Got it")).to_be_enabled()


def test_a_pin_is_removed_only_after_asking(stage, handsets):
    camp = Camp(stage, handsets, [5], "werewolf")
    (phone,) = camp.phones
    phone.tap("Our seats", "Ada", "Set a PIN")
    phone.page.get_by_label("Choose four digits").fill("2468")
    phone.tap("Save")
    phone.until(lambda: camp.view(phone)["cover"]["pins"])
    phone.tap("Our seats")
    phone.page.locator('dialog [data-seat="p1"]').tap()
    phone.page.get_by_role("textbox").fill("2468")
    phone.tap("Set a PIN", "Do without a PIN")
    phone.sees("anyone who holds this phone can open your seat")
    assert camp.view(phone)["cover"]["pins"] == ["p1"]
    phone.tap("Do without a PIN")
    phone.until(lambda: not camp.view(phone)["cover"]["pins"])
