"""The pages draw a game that they have never heard of: players, pictures and a pass in one question."""

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.stage import Party
from tests.engine import picnic
from tests.engine.playing import NAMES


@pytest.fixture(autouse=True)
def _picnic(monkeypatch, stage):
    picnic.install(monkeypatch)
    yield
    stage.show(Party())


def test_pictures_stand_beside_players(stage, phone):
    party = stage.show(Party(NAMES[:7], "picnic").deal())
    page = phone.open("cookie-0").page
    for choice in ("pass", "hen", "p2"):
        phone.choose("blame", choice)
    expect(page.locator("html")).to_have_attribute("data-sky", "night")
    checks.keep_picture(phone, "picnic")
    assert checks.layout_faults(page) + checks.accessibility_faults(page) + checks.cramped(page) == []
    phone.tap("Confirm")
    phone.until(lambda: party.moderator.table.match.state.answers == {"p1": ("p2", "hen")})
