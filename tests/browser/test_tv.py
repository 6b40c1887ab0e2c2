"""The TV: what it draws, and that all of it can be read from across a room."""

import pytest
from playwright.sync_api import expect

from engine.table.state import commands
from engine.table.state.link import Hotspot, Link
from tests.browser.checks import accessibility_faults, brightness
from tests.browser.stage import AWKWARD_NAMES, Party
from tests.browser.test_big_screens import codes_in
from tests.browser.tv import HD, catch_up, narrated, scenes, switch_on, tv_faults
from tests.engine.playing import NAMES

SEATS = "(all) => all.map((seat) => seat.dataset.seat)"
MOVING = "document.getAnimations().length"
SLIDE_MS = 10_050


@pytest.mark.parametrize(
    ("game", "head_count", "language", "settings", "wanted"),
    [
        (
            "werewolf",
            20,
            "de",
            {"reveal": True, "day": "trial", "werewolves": 8},
            {"day-votes", "said-arrows-notes"},
        ),
        ("changelings", 3, "zh", {}, {"said-arrows-notes", "said-swap"}),
        ("lanterns", 5, "de", {}, {"vote", "said-heading-1cards"}),
        ("egghunt", 5, "zh", {}, {"said-arrows", "said-notes"}),
        ("at-night", 5, "de", {"clues": True}, {"night-die", "said-heading"}),
    ],
)
def test_every_scene_can_be_read(stage, handsets, game, head_count, language, settings, wanted):
    party = stage.show(narrated(Party(AWKWARD_NAMES[:head_count], game, **settings), language))
    tv, seen = switch_on(handsets, stage), set()
    for scene in scenes(party):
        catch_up(tv, party)
        assert tv_faults(tv.page) == [], scene
        seen.add(scene)
    assert seen >= wanted


def test_the_host_arranges_the_circle_and_the_code_is_large_only_in_the_lobby(stage, phone, handsets):
    party = stage.show(Party(NAMES[:5]))
    link = Link("http://192.168.100.200:8420/", Hotspot("Duskbox", "plum-otter-42"))
    party.do(commands.LinkChanged(link))
    tv = switch_on(handsets, stage)
    phone.open("cookie-0").tap("Who sits where")
    for seat in ("p4", "p2", "p1", "p2", "p5"):
        phone.page.locator(f'dialog [data-seat="{seat}"]').tap()
    expect(tv.page.locator(".who")).to_have_text(["Di", "Ada", "Ed", "Bo", "Cy"])
    tv.sees("turn mobile data off")
    assert tv_faults(tv.page) + accessibility_faults(tv.page) == []
    lobby_codes, large = codes_in(tv.page.screenshot()), tv.page.locator("img").last.bounding_box()["width"]
    assert len(lobby_codes) == 2
    party.press()
    expect(tv.page.locator(".small-codes img")).to_have_count(2)
    assert tv.page.locator("img").last.bounding_box()["width"] < large / 2
    assert codes_in(tv.page.screenshot()) == lobby_codes
    assert tv.page.locator(".seat").evaluate_all(SEATS) == ["p4", "p1", "p5", "p2", "p3"]
    assert tv.page.locator(".address").bounding_box()["height"] < 30


def test_a_game_from_dusk_to_the_standings_in_a_seated_browser(stage, handsets):
    party = stage.show(Party(NAMES[:7], werewolves=1, day_seconds=300, reveal=True))
    tv = switch_on(handsets, stage, "cookie-0")
    page, by_day = tv.page, brightness(tv.page)
    party.deal()
    tv.sees("Eyes shut")
    assert brightness(page) < by_day / 10
    (wolf,) = party.until_phase("day").holders("werewolf")
    living = {player["id"] for player in party.table["players"] if player["alive"]}
    village = [guest for guest in party.guests if guest != wolf and party.seat(guest) in living]
    party.vote(wolf, village[0])
    party.vote(village[4], village[0])
    for voter in village[:3]:
        party.vote(voter, wolf)
    expect(page.locator(f'.arrow[data-to="{party.seat(wolf)}"]')).to_have_count(3)
    tv.sees("3 of 4")
    assert page.evaluate(MOVING) == 0 and accessibility_faults(page) == []
    for height in (1080, 2160, 720):
        page.set_viewport_size({"width": HD["width"] * height // 720, "height": height})
        assert tv_faults(page) == []
    party.vote(village[3], wolf)
    party.wait_until(lambda: (party.table["tableau"] or {}).get("cards"))
    assert page.evaluate("latest").count('"you":null') == 1
    page.clock.install()
    page.emulate_media(reduced_motion="no-preference")
    page.reload()
    expect(page.locator('.large .obverse [data-art="werewolf"]')).to_be_attached()
    expect(page.locator(f'[data-seat="{party.seat(wolf)}"] .about')).not_to_contain_text("Werewolf")
    assert (
        page.locator(".large .up").evaluate("(card) => getComputedStyle(card).animationName") == "turn-over"
    )
    page.emulate_media(reduced_motion="reduce")
    assert party.until_phase("over").table["awards"]
    tv.sees("The village wins")
    expect(page.locator(".lying .obverse")).to_have_count(7)
    expect(page.locator(".winners > :only-child")).to_have_attribute("data-art", "villager")
    titles = []
    while "Tonight's scores" not in titles:
        page.clock.run_for(SLIDE_MS)
        titles.append(page.locator(".slide h2").inner_text())
        assert tv_faults(page) == []
    assert "Awards" in titles
    expect(page.locator(".standings li")).to_have_count(7)


def test_a_paused_trial_keeps_its_stage(stage, handsets):
    party = stage.show(Party(NAMES[:7], day="trial")).deal().until_phase("day")
    accused, *others = (guest for guest in party.guests if party.view(guest)["you"]["alive"])
    for voter in others[: party.table["majority"]]:
        party.vote(voter, accused)
    party.choose("pause")
    tv = switch_on(handsets, stage)
    tv.sees("Paused")
    assert tv.page.locator(".trial bdi").all_inner_texts() == [party.name(accused)]
