"""The OLED adds no English of its own, and draws text in any script."""

import re

import pytest
from msgspec.structs import replace

from device.oled import canvas
from device.oled.lettering import lettering
from device.oled.messages import failure_frame, farewell_frame, start_frame
from engine.table.state.link import Hotspot, Link
from engine.views.models.oled import MenuPanel
from engine.wording import translator as translation
from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES
from tests.device.oled.panels import PANELS, game, lobby, picture


def masked(text):
    """Every letter becomes a ÿ, except in a template's field names."""
    return re.sub(r"(\{\w+:?)|[^\W\d]", lambda found: found[1] or "ÿ", text)


def all_masked(value):
    if isinstance(value, tuple):
        return tuple(map(all_masked, value))
    return masked(value) if isinstance(value, str) else value


def in_pseudo_language(panel):
    texts = ("title", "detail", "next", "names", "tally", "notice", "faults")
    menu, odds, hotspot = panel.menu, panel.odds, panel.link.hotspot
    return replace(
        panel,
        language="pseudo",
        menu=menu and replace(menu, title=masked(menu.title), rows=all_masked(menu.rows)),
        odds=odds and replace(odds, sides=all_masked(odds.sides)),
        link=Link(panel.link.url, hotspot and Hotspot("ÿÿ", "1234", hotspot.full)),
        **{name: all_masked(getattr(panel, name)) for name in texts},
    )


@pytest.fixture
def pseudo_language(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "pseudo", LANGUAGES["en"])
    entries = {key: list(map(masked, variants)) for key, variants in catalogue("en").items()}
    monkeypatch.setattr(
        translation, "catalogue", lambda code: entries if code.startswith("pseudo") else catalogue(code)
    )


@pytest.mark.parametrize("panel", PANELS.values(), ids=PANELS)
def test_no_screen_has_english_left_on_it(pseudo_language, panel, read):
    shown = read(in_pseudo_language(panel), *range(0, 64, 4))
    assert "ÿ" in shown
    assert re.findall("[A-Za-z]+", shown) == []


def test_the_screens_without_a_panel_have_no_english_either(pseudo_language, monkeypatch):
    written = []
    monkeypatch.setattr(canvas, "lettering", lambda text, font: written.append(text) or lettering(text, font))
    start_frame("pseudo")
    farewell_frame("pseudo")
    failure_frame(in_pseudo_language(PANELS["day"]))
    assert set(re.findall(r"[^\W\d]", "".join(written))) == {"ÿ"}


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Это был волк 🐺 🐺!", "Это был волк!"),
        ("Zoe\u0308\u2019s 👨‍👩‍👧 egg", "Zoë\u2019s egg"),
        ("李明 🇬🇧", "李明"),
        ("Νίκος \uff21", "Nikos A"),
        ("🐺", "wolf"),
    ],
)
def test_any_text_is_spelled_in_the_fonts_letters_without_its_pictures(typed, drawn):
    def screens(text):
        panels = [
            game("day", text, detail=text, next=text),
            game("over", text, names=(text,)),
            game("day", "Day 1", notice=text),
            game("day", "Day 1", faults=(text,)),
            lobby(title=text, detail=text, next=text),
            lobby(menu=MenuPanel(text, ((text, text), ("Volume", text)), 0)),
        ]
        images = [*map(picture, panels), picture(PANELS["day"], caption=text)]
        return [image.tobytes() for image in images]

    assert screens(typed) == screens(drawn)
