"""Emblems on the phone: they can be changed, told apart in grey, and show a neighbour no colour."""

import io
from itertools import combinations

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from engine.table.state import commands
from engine.table.state.emblems import ANIMALS, COLOURS
from tests.browser import checks
from tests.browser.stage import Party
from tests.engine.playing import NAMES

_INKS = "(all) => all.map((each) => getComputedStyle(each).color.match(/\\d+/g).map(Number))"


def animals(locator):
    return locator.locator(".emblem").evaluate_all("(all) => all.map((each) => each.dataset.animal)")


def luminance(rgb):
    share = np.array(rgb) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(ink, ground):
    return (luminance(ink) + 0.05) / (luminance(ground) + 0.05)


def test_a_guest_on_a_shared_phone_picks_among_animals_that_differ_in_grey(stage, phone):
    party = stage.show(Party(["Ada"]))
    party.do(commands.Join(party.guests[0], "Bo", "unused", another=True))
    taken = party.table["emblems"]["p1"]["animal"]
    phone.open("cookie-0").tap("Our seats", "Bo", "Change my emblem", f"{taken.title()} Ada")
    phone.sees("Ada has that animal")
    free = next(each for each in ANIMALS if each not in animals(phone.page.locator(".roster")))
    phone.tap(free.title(), "Pink")
    expect(phone.page.locator(f'.roster [data-animal="{free}"][data-colour="pink"]')).to_have_count(1)
    assert party.table["emblems"]["p2"] == {"animal": free, "colour": "pink"}
    assert checks.accessibility_faults(phone.page) + checks.cramped(phone.page) == []

    inks = phone.page.locator(".emblems:last-child .emblem").evaluate_all(_INKS)
    assert len({tuple(ink) for ink in inks}) == len(COLOURS)
    assert min(contrast(ink, (0x11, 0x13, 0x2A)) for ink in inks) > 4.5
    drawn = phone.page.locator(".emblems").first.locator(".emblem")
    boxes = drawn.evaluate_all(
        """(all) => {
            all.forEach((each) => each.style.setProperty("--emblem", "24px"));
            return all.map((each) => each.getBoundingClientRect().toJSON());
        }"""
    )
    grey = Image.open(io.BytesIO(phone.page.screenshot())).convert("L")
    shapes = [
        np.asarray(grey.crop((x := round(b["x"]), y := round(b["y"]), x + 24, y + 24))) > 90 for b in boxes
    ]
    assert len(shapes) == len(ANIMALS)
    assert min((one != other).sum() / (one | other).sum() for one, other in combinations(shapes, 2)) > 0.2


def test_secrets_have_emblems_without_colour_and_an_open_vote_has_them_with(stage, phone):
    party = stage.show(Party(["🦊 Ada", "محمد", *NAMES[2:8]])).deal()
    page, (wolf, mate), (seer,) = phone.page, party.holders("werewolf"), party.holders("seer")
    worn = {seat: emblem["animal"] for seat, emblem in party.table["emblems"].items()}
    phone.open(party.until_asked(seer, "see").cookies[seer])
    assert animals(page.locator(".choices")) == [worn[c["id"]] for c in party.prompt(seer, "see")["choices"]]
    seen = party.prompt(seer, "see")["choices"][0]
    phone.choose("see", seen["id"])
    assert animals(page.locator(".confirm")) == []
    phone.tap("Confirm")
    expect(page.locator(".vision .named")).to_contain_text(seen["label"])
    assert animals(page.locator(".vision")) == [worn[seen["id"]]]
    (dim,) = {tuple(ink) for ink in page.locator(".emblem").evaluate_all(_INKS)}
    assert 3 <= contrast(dim, (0, 0, 0)) < 3.3

    party.until_phase("day")
    phone.open(party.cookies[wolf])
    assert len({tuple(ink) for ink in page.locator(".choices .emblem").evaluate_all(_INKS)}) > 4
    with phone.holding_card() as card:
        assert worn[party.seat(mate)] in animals(card.locator(".facts"))
        (ink,) = {tuple(ink) for ink in card.locator(".emblem").evaluate_all(_INKS)}
        assert max(ink) - min(ink) < 30
