"""Whole games against the real process, played by tapping pages and pressing pins.

The clocks run slowly, so that no phase can time out under a slow test. A relay records all that the
phones send and are sent, in which nothing may be readable or of any use.
"""

import io
import itertools
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

import sounds
from tests.browser.listener import check_that_nothing_can_be_read, check_that_nothing_can_be_reused
from tests.browser.relay import Relay
from tests.browser.stage import Party
from tests.device.audio.listening import was_spoken
from tests.device.oled.panels import scan
from tests.engine.playing import NAMES
from tests.running import RunningBox, wait_until

# A muted box at this speed gives captions little reading time. Its clocks are stretched to match.
QUICK_READING = 10


@pytest.mark.timeout(480)
def test_seven_phones_scan_the_oled_and_play_werewolf_to_a_narrated_win(tmp_path, handsets):
    audio = tmp_path / "audio.raw"
    speaker = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(audio)}
    with RunningBox(tmp_path, mute=False, env=speaker, speed=0.3) as box, Relay(box.port) as relay:
        (address,) = wait_until(lambda: scan(Image.open(io.BytesIO(box.panel.get("/box/screen.png")))))
        assert urlsplit(address).port == relay.box_port
        phones = [handsets(relay.port).open().join(name) for name in NAMES[:7]]
        host = phones[0]
        assert not host.page.evaluate("isSecureContext")
        host.tap("Settings")
        host.pick_from_menu("settings/night", "settings/night/quick")
        expect(host.page.locator('[data-item="settings/night"]')).to_contain_text("Quick")
        box.press("next")

        cards = read_cards(phones)
        wolf, seer, doctor = (phones[cards.index(card)] for card in ("Werewolf", "Seer", "Doctor"))
        victim, *villagers = (phone for phone, card in zip(phones, cards, strict=True) if card == "Villager")
        wolf.choose("pick", seat(victim), confirm=True)
        seer.choose("pick", seat(wolf), confirm=True)
        seer.sees(f"{NAMES[phones.index(wolf)]} is a werewolf.")
        doctor.choose("pick", seat(doctor), confirm=True)
        for phone in (victim, *villagers):
            phone.page.locator(".choices button:not([aria-disabled])").first.tap()
            phone.tap("Confirm")

        # The narrator has to catch up, and then the time to read a vision runs on the slow clock.
        wait_until(lambda: box.table()["phase"] == "day", 240)
        victim.sees("You are out.")
        box.press("back")
        seer.sees("The game is paused.")
        box.press("next")
        for phone in (seer, *villagers):
            phone.choose("vote", seat(wolf))
        wait_until(lambda: box.table()["phase"] == "over", 240)
        for phone in phones:
            phone.sees("Not this time." if phone is wolf else "You win!")

        spoken = box.state()["spoken"]
        verdict = next(line for line in reversed(spoken) if NAMES[phones.index(wolf)] in line)
        wait_until(lambda: has_fallen_silent(audio) and was_spoken(audio, box.data_dir, spoken[-1]), 180)
        assert was_spoken(audio, box.data_dir, verdict)
        box.press("next")
        wait_until(lambda: box.table()["phase"] == "lobby" or box.press("next"))
        wolf.sees("Tonight's scores")
        vision = f"{NAMES[phones.index(wolf)]} is a werewolf."
        check_that_nothing_can_be_read(relay, phones, "Werewolf", "Doctor", vision, ".pick")


def test_egghunt_with_a_swap_a_will_and_a_holy_chat(tmp_path, handsets):
    party = save_an_egghunt_with_a_holy_egg(tmp_path / "data")
    (holy,), (golden,) = party.holders("holy"), party.holders("golden")
    medium, ghost, writer = (guest for guest in party.guests if guest not in (holy, golden))
    with RunningBox(tmp_path, speed=QUICK_READING) as box, Relay(box.port) as relay:
        phones = {guest: handsets(relay.port).open(party.cookies[guest]) for guest in party.guests}
        box.press("next")

        phones[holy].tap("Swap eggs")
        phones[holy].choose("swap", party.seat(medium))
        phones[medium].tap(f"Swap held eggs with {party.name(holy)}")
        with phones[medium].holding_card() as card:
            expect(card.locator("> h3")).to_have_text("Holy Egg")
        for voter in (holy, golden, writer):
            phones[voter].choose("vote", party.seat(ghost))

        write(phones[writer], "My will", "<b>Avenge</b> me!", "Save")
        write(phones[ghost], "Holy chat", "It is cold here.", "Send")
        write(phones[medium], "Holy chat", "Who did it?", "Send")
        for guest in (ghost, medium):
            expect(phones[guest].page.locator(".thread p")).to_contain_text(
                ["It is cold here.", "Who did it?"]
            )
            phones[guest].tap("Close")
        phones[holy].tap("Holy chat")
        phones[holy].sees("No messages yet.")
        phones[holy].tap("Close")
        for guest in (holy, golden, medium, writer):
            phones[guest].choose("plan", "done", confirm=True)

        for voter in (holy, golden, medium):
            phones[voter].choose("vote", party.seat(writer))
        phones[ghost].sees("<b>Avenge</b> me!")
        for guest in (holy, golden, medium):
            phones[guest].choose("plan", "done", confirm=True)
        for voter in (holy, medium):
            phones[voter].choose("vote", party.seat(golden))
        play_out_quietly(box, [phones[holy], phones[medium]])
        phones[ghost].tap("Recap")
        phones[ghost].sees("Holy Egg")
        assert box.table()["winners"]
        secrets = ("Golden Egg", "<b>Avenge</b> me!", "It is cold here.", "Swap held eggs")
        check_that_nothing_can_be_read(relay, phones.values(), *secrets)


def test_at_night_is_chosen_on_the_phone_and_the_thief_is_caught(tmp_path, handsets):
    with RunningBox(tmp_path, speed=0.5) as box, Relay(box.port) as relay:
        phones = [handsets(relay.port).open().join(name) for name in NAMES[:4]]
        phones[0].tap("Game", "At Night")
        phones[0].sees("From simulated play.")
        phones[0].tap("Deal")
        thief = phones[read_cards(phones).index("Thief")]
        villagers = [phone for phone in phones if phone is not thief]
        thief.sees("Day 1")
        wait_until(lambda: box.table()["phase"] == "vote" or box.press("next"))

        token = villagers[0].page.locator('[data-kind="token"]')
        token.tap()
        expect(token).to_contain_text("Undo")
        check_that_nothing_can_be_reused(relay, box)
        box.kill()
        box.start()
        check_that_nothing_can_be_reused(relay, box)
        box.press("next")
        expect(token).to_contain_text("Undo")
        for phone in villagers:
            phone.choose("vote", seat(thief), confirm=True)
        thief.choose("vote", seat(villagers[0]), confirm=True)
        # The closing story is read on the slow clock.
        wait_until(lambda: box.table()["phase"] == "over", 150)
        villagers[0].sees("You win!")
        thief.sees("Not this time.")
        villagers[0].tap("Secrets")
        villagers[0].sees("You spent a token")
        check_that_nothing_can_be_read(relay, phones, "Villager", "You spent a token", ".token")


def test_a_phone_outlives_a_killed_box_with_its_seat_and_vote(tmp_path, handsets):
    party = Party(NAMES[:7], folder=tmp_path / "data").deal().until_phase("day")
    party.store.close()
    with RunningBox(tmp_path) as box:
        phone = handsets(box.port).open(party.cookies[party.guests[0]])
        box.press("next")
        phone.choose("vote", "p2")
        expect(phone.choice("vote", "p2")).to_have_attribute("aria-pressed", "true")
        # The phone shows a tap at once, and the box has it a moment later.
        phone.until(lambda: box.table()["votes"])
        box.kill()
        phone.sees("Offline")
        box.start()
        phone.sees("Carry on with Ada, Bo and 5 more (Werewolf, Day 1)")
        expect(phone.page.locator(".offline")).to_have_count(0)
        box.press("next")
        expect(phone.choice("vote", "p2")).to_have_attribute("aria-pressed", "true")


def seat(phone):
    return phone.view()["you"]["id"]


def read_cards(phones):
    cards = []
    for phone in phones:
        with phone.holding_card() as card:
            cards.append(card.locator("> h3").text_content())
        phone.tap("Got it")
    return cards


def has_fallen_silent(audio):
    """For two seconds. This is far cheaper than looking for a line."""
    with audio.open("rb") as file:
        file.seek(-4 * sounds.RATE, io.SEEK_END)
        return not file.read().strip(b"\0")


def save_an_egghunt_with_a_holy_egg(folder):
    """With no egg that could kill a player, or save one, unasked."""

    def suits(seed):
        party = Party(NAMES[:5], "egghunt", seed=seed).deal()
        return party.holders("holy") and not any(map(party.holders, ("potato", "hardboiled")))

    seed = next(filter(suits, map(str, itertools.count())))
    party = Party(NAMES[:5], "egghunt", folder=folder, seed=seed)
    party.moderator.table.party.clock_percent = 100 * QUICK_READING
    party.deal()
    party.store.close()
    return party


def write(phone, sheet, text, button):
    phone.tap(sheet)
    phone.page.get_by_role("textbox").fill(text)
    phone.tap(button)
    if button == "Send":
        expect(phone.page.get_by_role("textbox")).to_have_value("")
    else:
        expect(phone.page.locator("dialog")).to_have_count(0)


def play_out_quietly(box, living):
    """Nobody acts or votes, until the stall rule ends the game."""
    for round_number in itertools.count(3):
        for phone in living:
            phone.sees(f"Night {round_number}")
            phone.choose("plan", "done", confirm=True)
        expect(phone.page.locator("main")).not_to_have_attribute("data-phase", "night")
        if box.table()["round"] == round_number:
            return
        wait_until(lambda: box.table()["phase"] == "night" or box.press("next"))
