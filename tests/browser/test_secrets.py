"""A secret is in the page only while its owner asks for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Party
from tests.engine.playing import NAMES


@pytest.fixture
def party(stage):
    """The first day, after the seer has seen a werewolf."""
    party = stage.show(Party(NAMES[:7])).deal()
    (seer,) = party.holders("seer")
    party.until_asked(seer, "see").reply(seer, "see", party.seat(party.holders("werewolf")[0]))
    return party.until_phase("day")


def markup(phone):
    return phone.page.locator("#page").inner_html()


def test_pages_by_day_differ_only_in_whose_name_is_missing(party, phone):
    pages = set()
    for guest in party.guests[1:]:
        phone.open(party.cookies[guest]).page.locator(".choices").evaluate("(choices) => choices.remove()")
        # A question's id begins with its seat's, which is public.
        pages.add(markup(phone).replace(f'data-prompt="{party.seat(guest)}.', 'data-prompt="'))
    assert len(pages) == 1


def test_the_card_hides_on_release_on_blur_and_when_the_page_is_left(party, phone):
    phone.open(party.cookies[party.holders("seer")[0]])
    hidden = markup(phone)
    with phone.holding_card() as card:
        expect(card).to_contain_text("Seer")
        expect(card).to_contain_text("is a werewolf.")
    assert markup(phone).count("Seer") == hidden.count("Seer") == 0
    for event in ("blur", "pagehide", "pointercancel"):
        with phone.holding_card():
            phone.dispatch(event)
            assert "Seer" not in markup(phone)


def test_the_card_can_be_read_without_holding(party, phone):
    phone.open(party.cookies[party.holders("seer")[0]])
    phone.page.locator(".hold").press("Enter")
    expect(phone.page.get_by_role("heading", name="Seer")).to_be_visible()
    phone.dispatch("blur")
    assert "Seer" not in markup(phone)
    phone.tap("Secrets")
    expect(phone.page.locator(".entries")).to_contain_text("is a werewolf.")


def test_looking_at_a_card_fetches_nothing(party, phone):
    phone.open(party.cookies[party.holders("seer")[0]])
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))
    with phone.asking() as asked, phone.holding_card() as card:
        assert "data:image/svg" in card.locator(".art").evaluate("(art) => getComputedStyle(art).background")
    assert [url for url in fetched if not url.endswith("awake.mp4") and "/api/sealed/" not in url] == []
    assert asked == []


def test_a_call_is_neither_announced_nor_focused(stage, phone):
    party = stage.show(Party(NAMES[:7])).deal()
    (seer,) = party.holders("seer")
    phone.open(party.cookies[seer])
    party.until_asked(seer, "see")
    phone.choose("see", party.seat(party.holders("werewolf")[0]), confirm=True)
    expect(phone.page.locator(".vision")).to_be_visible()
    live = phone.page.locator('[aria-live], [role="status"], [role="alert"], [role="log"], :focus')
    assert set(live.all_text_contents()) == {"Night 1", party.table["captions"][-1]}


def test_the_sheet_of_secrets_closes_on_a_phone_that_was_put_down(party, phone):
    phone.stop_time()
    phone.never_notice_a_break()
    phone.open(party.cookies[party.holders("seer")[0]]).rest().tap("Secrets")
    phone.page.clock.fast_forward(59_000)
    assert "Seer" in markup(phone)
    phone.page.clock.fast_forward(1000)
    assert "Seer" not in markup(phone)
