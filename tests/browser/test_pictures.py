"""The pictures of a game that was chosen after the page came."""

import re

from playwright.sync_api import expect

from engine.table.state import commands
from tests.browser.stage import Party
from tests.engine.playing import NAMES


def test_they_are_fetched_in_the_lobby_even_if_the_first_try_fails(stage, phone):
    party = stage.show(Party(NAMES[:7]))
    page = phone.open("cookie-1").page
    page.route("**/pictures/*", lambda route: route.abort(), times=1)
    with page.expect_response("**/pictures/egghunt.css"):
        party.do(commands.Setup(party.guests[0], "egghunt", {}))
    party.deal()
    with phone.holding_card() as card:
        expect(card.locator(".art").first).to_have_css("background-image", re.compile("svg"))
