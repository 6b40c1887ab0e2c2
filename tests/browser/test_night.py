"""With eyes shut, no phone stands out, and no blind tap does anything."""

from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from engine.views.guide import guide_view
from tests.browser.checks import brightness
from tests.browser.phones import LARGE, SMALL
from tests.browser.stage import Party
from tests.engine.playing import NAMES

ART = Path(__file__).parents[2] / "web" / "page_source" / "art"
# Phones' own brightness settings differ by far more.
TOLERANCE = 0.2


@pytest.mark.parametrize(("card", "kind"), [("werewolf", "attack"), ("seer", "see")])
def test_a_called_phone_is_as_dim_as_a_sleeping_one(stage, phone, card, kind):
    party = stage.show(Party(NAMES[:12])).deal()
    called, sleeper = party.holders(card)[0], party.holders("villager")[0]
    party.until_asked(called, kind)
    asleep = brightness(phone.open(party.cookies[sleeper]).page)
    readings = [brightness(phone.open(party.cookies[called]).page)]
    phone.choose(kind, party.seat(sleeper))
    expect(phone.choice(kind, party.seat(sleeper))).to_have_attribute("aria-pressed", "true")
    readings.append(brightness(phone.page))
    if card == "seer":
        phone.tap("Confirm")
        phone.sees("is not a werewolf.")
        readings.append(brightness(phone.page))
    assert asleep < 0.01
    assert readings == pytest.approx([asleep] * len(readings), rel=TOLERANCE)


@pytest.mark.parametrize("head_count", [3, 10])
def test_so_is_one_whose_choices_are_no_names(stage, phone, head_count):
    party = stage.show(Party(NAMES[:head_count], "changelings", deck="werewolf,minion,seer")).deal()
    dealt = party.moderator.table.match.state.dealt
    dealt.update(dict.fromkeys(dealt, "villager"), p1="werewolf", p2="minion", p3="seer")
    readings = []
    for guest, kind in zip(party.guests, ("prowl", "look", "way"), strict=False):
        party.until_asked(guest, kind)
        sleeper = next(other for other in party.guests if other != guest)
        asleep, called = (brightness(phone.open(party.cookies[each]).page) for each in (sleeper, guest))
        readings.append(called / asleep)
    assert readings == pytest.approx([1] * len(readings), rel=TOLERANCE)


def test_in_a_quick_night_every_role_has_the_same_screen(stage, phone):
    party = stage.show(Party(NAMES[:12], night="quick")).deal()
    screens = set()
    for card in ("villager", "doctor", "seer", "werewolf"):
        page = phone.open(party.cookies[party.holders(card)[0]]).page
        expect(page.locator(".choices button")).to_have_count(12)
        screens.add(page.screenshot(animations="disabled"))
    assert len(screens) == 1
    phone.choice("pick", party.seat(party.holders("werewolf")[1])).tap(force=True)
    expect(page.get_by_role("button", name="Hold a name to pick it")).to_be_disabled()


def test_every_card_is_as_bright_as_the_others(stage, phone):
    party = stage.show(Party(NAMES[:5])).deal().until_phase("day")
    view = party.view(party.guests[0])
    phone.open("cookie-0")
    for game in GAMES:
        # A page has only the pictures of the table's game.
        if (ART / game).is_dir():
            phone.page.add_style_tag(url=f"/pictures/{game}.css")
        readings = {}
        for card in msgspec.to_builtins(guide_view(party.moderator.outcome.snapshot, game, "en").cards):
            stage.show_view(party.guests[0], view | {"you": view["you"] | {"card": card}})
            with phone.holding_card() as face:
                expect(face.locator("> h3")).to_have_text(card["name"])
                readings[card["id"]] = brightness(phone.page)
        mean = sum(readings.values()) / len(readings)
        assert readings == pytest.approx(dict.fromkeys(readings, mean), rel=TOLERANCE / 2)


@pytest.mark.parametrize(("viewport", "head_count"), [(LARGE, 12), (LARGE, 20), (SMALL, 20)])
def test_nothing_on_or_near_the_pad_can_be_tapped(stage, handsets, viewport, head_count):
    party = stage.show(Party(NAMES[:head_count])).deal()
    (seer,) = party.holders("seer")
    phone = handsets(stage.port, viewport=viewport).open(party.until_asked(seer, "see").cookies[seer])
    phone.page.locator(".choices button").last.tap()
    picked = phone.page.locator('[aria-pressed="true"]').text_content()
    pad = phone.page.locator(".pad").bounding_box()
    buttons = phone.page.locator("button").evaluate_all(
        "(all) => all.map((b) => b.getBoundingClientRect().bottom)"
    )
    assert pad["height"] > viewport["height"] / 4
    assert max(buttons) <= pad["y"] - 44
    for y in range(int(pad["y"]) - 20, viewport["height"], 60):
        for x in (5, viewport["width"] / 2, viewport["width"] - 5):
            phone.page.touchscreen.tap(x, y)
    assert phone.page.locator("dialog, .peek").count() == 0
    assert phone.page.locator('[aria-pressed="true"]').text_content() == picked
    assert party.prompt(seer, "see")


def test_fingers_still_tapping_at_dawn_cast_no_vote(stage, phone):
    party = stage.show(Party(NAMES[:12])).deal()
    phone.stop_time()
    phone.open(party.cookies[party.guests[0]])
    party.until_phase("day")
    phone.sees("Open your eyes")
    for _ in range(10):
        phone.page.touchscreen.tap(195, 620)
        phone.page.clock.run_for(1000)
    assert party.table["votes"] == {}
    assert phone.page.locator(".choices").count() == 0
    phone.page.clock.run_for(2000)
    phone.sees("Who is a werewolf?")


def test_open_eyes_need_not_wait_for_the_vote(stage, phone):
    party = stage.show(Party(NAMES[:5])).deal()
    phone.stop_time()
    phone.open(party.cookies[party.guests[0]])
    party.until_phase("day")
    phone.sees("Open your eyes")
    phone.page.clock.run_for(1000)
    phone.tap("My eyes are open")
    phone.sees("Who is a werewolf?")


def test_dusk_closes_whatever_was_open(stage, phone):
    party = stage.show(Party(NAMES[:5])).deal().until_phase("day")
    phone.open(party.cookies[party.guests[0]]).tap("Secrets")
    party.press()
    party.press()
    party.until_phase("night")
    expect(phone.page.locator(".pad")).to_be_visible()
    assert phone.page.locator("dialog").count() == 0


def test_a_silent_video_keeps_the_screen_awake_during_a_game_only(stage, phone):
    party = stage.show(Party(NAMES[:5]))
    phone.open(party.cookies[party.guests[0]])
    video = phone.page.locator("video")
    assert video.count() == 0
    party.deal()
    expect(video).to_have_js_property("videoWidth", 16)
    expect(video).to_have_js_property("paused", False)
    assert video.evaluate("(video) => video.muted && !video.loop")
    assert video.bounding_box() == {"x": 0, "y": 0, **LARGE}
    party.until_phase("day").choose("end_game")
    party.press(held=True)
    expect(video).to_have_js_property("paused", True)


def test_a_host_who_pauses_at_night_can_resume(stage, phone):
    party = stage.show(Party(NAMES[:5])).deal()
    phone.open("cookie-0").tap("More", "Pause")
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.tap("Resume")
    expect(phone.button("Resume")).to_have_count(0)
    assert not party.table["paused"]
