import base64
import io
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from engine.games import GAMES
from tests.engine.any_game import cards_of

ART = Path(__file__).parents[2] / "web" / "page_source" / "art"
FILES = {path.stem: path for path in ART.rglob("*.svg")}
# A card's back, and an empty hand, are in no game's guide.
CARDS = sorted({"back", "empty"}.union(*map(cards_of, GAMES)))
# A card may have another picture in the gentle tone, which has to pass among all the rest.
CARDS += [f"{card}.gentle" for card in CARDS if f"{card}.gentle" in FILES]
PICTURES = [*CARDS, *(f"game-{game}" for game in GAMES)]
# The card's own colour makes the cuts between the two inks.
MOONLIGHT, AMBER, CARD = "#e9e2cf", "#e8b45a", "#171a33"
SIDE = 160


@pytest.fixture(scope="module")
def pixels():
    """Each card as Chromium paints it, in sRGB from 0 to 1."""
    sources = [base64.b64encode(FILES[name].read_bytes()).decode() for name in CARDS]
    images = "".join(f'<img width="{SIDE}" src="data:image/svg+xml;base64,{source}">' for source in sources)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE * len(CARDS)})
        page.set_content(f'<body style="margin: 0; display: grid; background: {CARD}">{images}')
        strip = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        browser.close()
    return dict(zip(CARDS, np.asarray(strip).reshape(len(CARDS), SIDE, SIDE, 3) / 255, strict=True))


def glow(picture):
    """The red, green and blue light that a picture gives off, which is all that carries across a table."""
    linear = np.where(picture <= 0.04045, picture / 12.92, ((picture + 0.055) / 1.055) ** 2.4)
    return linear.mean(axis=(0, 1))


def strays(values, tolerance):
    usual = np.median(list(values.values()))
    return {
        name: round(value / usual, 3) for name, value in values.items() if abs(value / usual - 1) > tolerance
    }


def test_there_is_a_picture_for_every_card_and_game():
    assert sorted(path.stem for path in ART.rglob("*.svg")) == sorted(PICTURES)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_small_square_plain_and_in_the_shared_inks(name):
    source = FILES[name].read_bytes()
    elements = list(ElementTree.fromstring(source).iter())
    assert len(source) <= 2048
    assert elements[0].get("viewBox") == "-60 -60 120 120"
    assert {element.tag.split("}")[1] for element in elements} <= {"svg", "g", "path", "circle", "use"}
    assert not [key for element in elements for key in element.attrib if key.startswith(("style", "on"))]
    paints = {element.get(key, "none") for element in elements for key in ("fill", "stroke")}
    assert paints == {MOONLIGHT, AMBER, CARD, "none"}


def test_every_card_is_as_bright_as_the_others(pixels):
    luminance = {name: glow(picture) @ (0.2126, 0.7152, 0.0722) for name, picture in pixels.items()}
    assert min(luminance.values()) > 0.15
    assert not strays(luminance, 0.02), "Change the figure's scale, or the outer ring's stroke-width."


def test_every_card_is_as_warm_as_the_others(pixels):
    warmth = {name: glow(picture)[0] / glow(picture)[2] for name, picture in pixels.items()}
    assert not strays(warmth, 0.02), "Change the rays' stroke-dasharray."


def test_no_card_stands_out_by_an_amber_middle(pixels):
    middles = {
        name: glow(picture[SIDE // 5 : -SIDE // 5, SIDE // 5 : -SIDE // 5])
        for name, picture in pixels.items()
    }
    assert not strays({name: red / blue for name, (red, _, blue) in middles.items()}, 0.2)


def test_no_two_cards_look_alike_close_up(pixels):
    for index, name in enumerate(CARDS):
        for other in CARDS[:index]:
            if name != f"{other}.gentle":
                assert np.abs(pixels[name] - pixels[other]).mean() > 0.05, (name, other)


def test_the_grim_cards_have_gentle_pictures():
    assert {f"{card}.gentle" for card in ("serial-killer", "executioner", "idiot", "poison")} <= set(CARDS)
