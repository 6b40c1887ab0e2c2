"""The host puts things right from their phone."""

from playwright.sync_api import expect

from tests.browser.stage import Party
from tests.engine.playing import NAMES
from tests.engine.table.test_vote_again import count


def test_the_host_plans_the_next_game(stage, phone, look):
    party = stage.show(Party(NAMES[:12], "lanterns"))
    phone.open(party.cookies[party.guests[0]]).tap("Time left?")
    phone.page.locator('[data-item="time_left/45"]').tap()
    expect(phone.button("45 min left")).to_be_visible()
    look(phone, "offer")
    phone.tap("Sit out in turn")
    expect(phone.button("Deal")).to_be_enabled()
    phone.tap("Play Werewolf")
    expect(phone.button("Play Werewolf")).to_have_count(0)
    assert party.table["game"] == "werewolf"


def test_vote_again_is_one_tap_while_the_verdict_waits(stage, phone):
    party = stage.show(count(Party(NAMES[:5]).deal()))
    phone.open(party.cookies[party.guests[0]]).tap("Vote again")
    phone.sees("Throw this vote out")
    party.press(held=True)
    expect(phone.choice("vote", "p2")).to_be_visible()
