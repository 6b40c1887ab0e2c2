"""A tablet or a laptop, upright and on its side."""

import pytest
from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser import checks
from tests.browser.stage import AWKWARD_NAMES, Party
from tests.engine.playing import NAMES

SCREENS = [(768, 1024), (1024, 768), (1366, 650), (1440, 900)]
_TYPE = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
_BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def on_each_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert checks.hidden_faults(page) + checks.layout_faults(page) + checks.scrolling(page) == [], width
        yield width, height


@pytest.mark.parametrize(
    ("names", "language", "least_type"),
    [(NAMES[:5], "zh", 48), (NAMES[:20], "en", 30), (AWKWARD_NAMES, "de", 12)],
)
def test_on_one_screen_at_night_the_names_fill_it(stage, phone, names, language, least_type):
    party = stage.show(Party(names[:1]))
    (key,) = party.guests
    for name in names[1:]:
        party.do(commands.Join(key, name, "unused", another=True))
    party.put_in_language(key, language)
    party.press()
    party.press()
    party.press()
    party.until_asked(key, "attack")
    page = phone.open("cookie-0").page
    for width, height in on_each_screen(page):
        grid = page.locator(".choices").bounding_box()
        assert grid["width"] * grid["height"] > 0.65 * width * height
        assert min(page.locator(".choices .name > span").evaluate_all(_TYPE)) >= least_type


def test_the_packs_shorter_list_has_the_same_tiles_as_a_sleepers(stage, phone):
    party = stage.show(Party(NAMES[:12])).deal()
    wolf, tiles = party.holders("werewolf")[0], []
    party.until_asked(wolf, "attack")
    for guest in (wolf, party.holders("villager")[0]):
        page = phone.open(party.cookies[guest]).page
        tiles.append([page.locator(".call .tile").evaluate_all(_BOXES)[:10] for _ in on_each_screen(page)])
    assert tiles[0] == tiles[1]


def test_a_call_that_offers_no_names_glows_as_a_sleepers_screen_does(stage, handsets):
    party, tablet = stage.show(Party(NAMES[:10], "changelings")).deal(), {"width": 768, "height": 1024}
    seer = party.holders("seer")[0]
    party.until_asked(seer, "way")
    sleeper = next(guest for guest in party.guests if not party.view(guest)["prompts"])
    screen = handsets(stage.port, viewport=tablet)
    called, asleep = (checks.brightness(screen.open(party.cookies[each]).page) for each in (seer, sleeper))
    assert called == pytest.approx(asleep, rel=0.2)


def test_a_quick_night_for_twenty_needs_no_scrolling_and_has_large_targets(stage, phone):
    party = stage.show(Party(AWKWARD_NAMES, night="quick")).deal()
    party.put_in_language(party.guests[0], "de")
    page = phone.open("cookie-0").page
    expect(page.locator(".choices .tile")).to_have_count(20)
    for width, height in on_each_screen(page):
        assert (
            min(min(box["width"], box["height"]) for box in page.locator("button").evaluate_all(_BOXES)) >= 50
        )
        story, names = (page.locator(part).bounding_box() for part in (".story", ".choices"))
        assert (story["x"] + story["width"] < names["x"]) == (width > height)


def test_a_full_day_of_egghunt_with_an_offer_needs_no_scrolling_and_cuts_no_tally(stage, phone):
    party = stage.show(Party(AWKWARD_NAMES[:18], "egghunt")).deal()
    reader, *others = party.guests
    party.until_asked(reader, "vote")
    for place, voter in enumerate(others[:9]):
        party.reply(voter, "vote", party.seat(others[11 + place % 4]))
    party.reply(others[7], "swap", party.seat(reader))
    party.put_in_language(reader, "de")
    page = phone.open("cookie-0").page
    expect(page.locator(".offer")).to_be_visible()
    for _ in on_each_screen(page):
        story = page.locator(".story").bounding_box()
        ends = [box["right"] for box in page.locator(".tally .score").evaluate_all(_BOXES)]
        assert max(ends) <= story["x"] + story["width"]
