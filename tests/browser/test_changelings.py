"""Changelings in Chromium: the centre cards, the board and the reveal."""

from playwright.sync_api import expect

from engine.table.queries import turn_order
from tests.browser import checks
from tests.browser.camp import LEAST_SECONDS, Camp
from tests.browser.stage import Party
from tests.engine.playing import NAMES

CARDS = ("werewolf", "seer", "prankster", "pickpocket", "werewolf", "villager")


def stack_the_deck(party):
    dealt = party.moderator.table.match.state.dealt
    dealt.update(zip(dealt, CARDS, strict=True))


def step(phone, kind, *choices):
    """Each choice answers one question, and the next is waited for."""
    for choice in choices:
        asked = phone.page.locator(f'.question[data-kind="{kind}"]').get_attribute("data-prompt")
        phone.choose(kind, choice)
        expect(phone.page.locator(f'[data-prompt="{asked}"]')).to_have_count(0)


def test_three_on_one_tablet_pin_claims_on_its_cover_and_watch_the_cards_move(
    stage, handsets, look, monkeypatch
):
    monkeypatch.setattr(turn_order, "_LEAST_LIMITS", (LEAST_SECONDS, LEAST_SECONDS))
    camp = Camp(
        stage, lambda port: handsets(port, viewport={"width": 820, "height": 1100}), [3], "changelings"
    )
    (screen,), party = camp.deal().phones, camp.party
    stack_the_deck(party)

    camp.until(lambda: camp.table.phase.key == "seer" and camp.view(screen)["prompts"])
    step(screen, "way", "see_centre")
    screen.choose("see_centre", "centre-3")
    screen.choose("see_centre", "centre-2", confirm=True)
    screen.sees("Center card 2 was a werewolf. Center card 3 was a villager.")
    camp.until(lambda: camp.table.phase.key == "prankster" and camp.view(screen)["prompts"])
    screen.choose("muddle", "p1")
    screen.choose("muddle", "p2", confirm=True)
    screen.sees("You swapped the cards of Ada and Bo.")

    camp.until(lambda: camp.table.phase.key == "talk" and camp.view(screen)["prompts"])
    screen.page.locator('[data-voter="p3"]').tap()
    step(screen, "pin", "swapped", "p1", "p2")
    expect(screen.page.locator("dialog")).to_have_count(0)
    expect(screen.page.locator(".board li")).to_have_text(["Cy I swapped the cards of Ada and Bo."])
    look(screen, "board")

    party.press()
    camp.pass_round(lambda seat, choices: "p2" if "p2" in choices else choices[0])
    camp.until(lambda: (party.table["tableau"] or {}).get("swap"))
    expect(screen.page.locator(".on-table .moving")).to_have_count(2)
    expect(screen.page.locator('.on-table [data-art="back"]')).to_have_count(6)
    camp.until(lambda: len((party.table["tableau"] or {}).get("cards", ())) == 6)
    expect(screen.page.locator('[data-place="p2"]')).to_contain_text("Werewolf")
    assert screen.page.locator('[data-place="p2"] .art').bounding_box()["width"] > 120
    assert checks.layout_faults(screen.page) == []
    party.until_phase("over")
    screen.sees("Seer, then Werewolf. Out.")


def test_in_a_quick_night_a_lone_werewolfs_screen_has_the_same_tiles_as_a_pranksters(stage, handsets):
    party = stage.show(Party(NAMES[:3], "changelings", night="quick"))
    party.choose("deal")
    stack_the_deck(party)
    for guest in party.guests:
        party.answer(guest)
    party.until_asked(party.guests[0], "pick")
    for cookie in ("cookie-0", "cookie-2"):
        tiles = handsets(stage.port).open(cookie).page.locator(".question .tile")
        expect(tiles).to_have_text(["Ada", "Bo", "Cy", "Center 1", "Center 2", "Center 3"])
