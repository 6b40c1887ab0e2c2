"""The smallest phone, with large text and long or right-to-left names."""

import random

import pytest
from playwright.sync_api import expect

from engine.table.queries import turn_order
from tests.browser import camp
from tests.browser.afar import RemoteParty, outside_door
from tests.browser.checks import (
    broken_words,
    held_card_faults,
    hidden_faults,
    keep_picture,
    layout_faults,
    out_of_view,
)
from tests.browser.phones import SMALL
from tests.browser.stage import Party
from tests.browser.tour import game_tour, move
from tests.engine.playing import NAMES

DOUBLE = 32
LONG_NAMES = [
    f"{first} {last}"
    for last in ("Winter", "Schmidt", "Okafor", "Laurent", "Ivanova")
    for first in ("Maximiliane", "Christopher", "Alexandrina", "Konstantinos")
]
SET_RULE = """(rule) => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(rule);
    dispatchEvent(new Event("resize"));
}"""
SCROLL_TO_END = "document.querySelectorAll('main, .call').forEach((each) => (each.scrollTop = 9999))"
MAIN_PARTS = ("main .asking h2, .idle h2, .verdict h2", "main .primary", '[data-kind="token"]', ".hold")
LEFT_EDGES = """(line, words) => words.map((word) => {
    const [texts, range] = [document.createTreeWalker(line, NodeFilter.SHOW_TEXT), new Range()];
    let node = texts.nextNode();
    while (!node.data.includes(word)) node = texts.nextNode();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, node.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
})"""


@pytest.fixture
def small(stage, handsets):
    return handsets(stage.port, viewport=SMALL)


@pytest.mark.parametrize(
    ("game", "card", "settings", "landmarks"),
    [
        ("werewolf", "seer", {}, {"ready", "see", "vote"}),
        ("werewolf", "seer", {"night": "quick"}, {"pick"}),
        ("at-night", "thief", {}, {"steal", "vote"}),
        ("egghunt", "golden", {}, {"vote", "plan"}),
    ],
)
def test_each_step_opens_with_its_question_and_main_button_in_view(
    stage, small, game, card, settings, landmarks
):
    party = stage.show(Party(NAMES[:10], game, **settings))
    party.press()
    (guest,) = party.holders(card)
    small.set_text_size(DOUBLE)
    small.open(party.cookies[guest])
    assert small.page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{DOUBLE}px"
    with small.holding_card():
        assert held_card_faults(small.page) == []
        # A mere tap would bring up a tip, which lies over the page for a while.
        small.page.wait_for_timeout(500)
    faults, last, chance = {}, None, random.Random(1)
    while party.table["phase"] != "over" and not (party.table["round"] > 1 and landmarks <= faults.keys()):
        prompt = next((each for each in party.view(guest)["prompts"] if not each["aside"]), None)
        if prompt and prompt["id"] != last:
            last = prompt["id"]
            expect(small.page.locator(f'main .question[data-kind="{prompt["kind"]}"]')).to_be_visible()
            small.sees(party.table["heading"])
            faults[prompt["kind"]] = faults.get(prompt["kind"], []) + out_of_view(small.page, *MAIN_PARTS)
            small.page.evaluate(SCROLL_TO_END)
        move(party, chance)
    assert landmarks <= faults.keys()
    assert {kind: found for kind, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("game", "head_count", "text_size", "settings"),
    [
        ("werewolf", 20, 16, {"night": "quick"}),
        ("werewolf", 20, DOUBLE, {}),
        ("at-night", 10, DOUBLE, {}),
        ("egghunt", 12, DOUBLE, {}),
    ],
)
def test_long_names_hide_nothing_at_either_end_of_a_screen(
    stage, small, game, head_count, text_size, settings
):
    small.set_text_size(text_size)
    faults = {}
    for screen in game_tour(stage, small, LONG_NAMES[:head_count], game, **settings):
        faults[screen] = hidden_faults(small.page)
        small.page.evaluate(SCROLL_TO_END)
        faults[screen] += hidden_faults(small.page)
        assert small.page.locator("main[data-more-below]").count() == 0
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("game", "names", "language"),
    [("werewolf", LONG_NAMES, "de"), ("at-night", NAMES[:8], "ru"), ("egghunt", NAMES[:6], "zh")],
)
def test_a_remote_guests_screens_hide_nothing(stage, small, game, names, language):
    def seating(*who, **settings):
        party = RemoteParty(*who, **settings)
        for guest in party.guests:
            party.put_in_language(guest, language)
        return party

    small.set_text_size(DOUBLE)
    faults = {}
    with outside_door(stage) as small.url:
        for screen in game_tour(stage, small, names, game, seating):
            expect(small.page.locator(".faces .face")).to_have_count(len(names))
            small.page.locator(".notices button").evaluate_all("(all) => all.forEach((each) => each.click())")
            faults[screen] = hidden_faults(small.page)
            assert small.page.locator(".confirm").count() <= 1
            keep_picture(small, f"remote-{game}-{screen}")
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_peek_lines_leave_the_covers_buttons_in_reach(stage, small, monkeypatch):
    monkeypatch.setattr(camp, "NAMES", LONG_NAMES)
    monkeypatch.setattr(turn_order, "_LEAST_LIMITS", (camp.LEAST_SECONDS, camp.LEAST_SECONDS))

    def look(phone, screen):
        keep_picture(phone, f"shared-{screen}")
        assert hidden_faults(phone.page) == [], screen

    small.set_text_size(DOUBLE)
    group = camp.Camp(stage, lambda port: small, [4], "at-night", look=look).deal()
    for seat in group.living():
        group.hide(group.open_out_of_turn(seat))
    expect(small.page.locator(".peeks li")).to_have_count(4)
    look(small, "peeks")
    group.until(lambda: group.table.phase.turns)
    small.sees("Pass to")
    look(small, "peeks-turn")
    assert out_of_view(small.page, ".hand-over h2", ".hand-over .primary", ".dock") == []


def test_the_check_of_what_is_hidden_can_fail(stage, small):
    party = stage.show(Party(LONG_NAMES[:18], "egghunt")).deal()
    party.reply(party.guests[1], "vote", party.seat(party.guests[2]))
    small.set_text_size(DOUBLE)
    assert hidden_faults(small.open("cookie-0").page) == []
    for fault, rule in {
        "hidden below with no sign": "main::after { content: none !important }",
        "under a badge": ".tile .count { inset: 0 0 auto !important }",
        "out of reach": ".actions { position: static !important }",
        "cut off": ".narration { min-height: 0 !important; opacity: 1 } .tally { display: none }",
        "the bar has broken in two": "header { display: block !important }",
    }.items():
        small.page.evaluate(SET_RULE, rule)
        assert any(found.startswith(fault) for found in hidden_faults(small.page)), fault


def test_the_lobbys_main_buttons_are_in_view_with_large_text(stage, small):
    stage.show(Party(NAMES[:12]))
    small.set_text_size(DOUBLE)
    assert out_of_view(small.open().page, "input", ".primary") == []
    assert out_of_view(small.open("cookie-0").page, ".primary") == []


def test_the_token_comes_before_confirm(stage, phone):
    stage.show(Party(NAMES[:5], "at-night")).deal().until_phase("vote")
    token = phone.open("cookie-0").page.locator('[data-kind="token"]').bounding_box()
    assert token["y"] + token["height"] <= phone.button("Confirm").bounding_box()["y"]


@pytest.mark.parametrize(("head_count", "text_size"), [(20, 16), (6, DOUBLE)])
def test_a_long_name_is_never_broken_in_mid_word(stage, small, head_count, text_size):
    long_names = ["Christopher", "Maximiliane"]
    small.set_text_size(text_size)
    for screen in game_tour(stage, small, [*long_names, *NAMES[: head_count - 2]], "werewolf"):
        assert broken_words(small.page, *long_names) + layout_faults(small.page) == [], screen
    small.tap("Scores")
    assert broken_words(small.page, *long_names) == []


def test_a_right_to_left_name_leaves_its_line_in_order(stage, phone):
    party = stage.show(Party(["محمد", "דוד", *NAMES[:4]], "egghunt", pace="forum")).deal()
    party.reply(party.guests[0], "chat", text="3 eggs")
    for voter in party.guests[:2]:
        party.reply(voter, "vote", "p4")
    phone.open("cookie-2")

    def is_in_order(selector, *words):
        edges = phone.page.locator(selector, has_text=words[0]).last.evaluate(LEFT_EDGES, words)
        return edges == sorted(edges)

    assert is_in_order(".log p", "محمد", ":", "3", "eggs")
    assert is_in_order(".voters", "محمد", ",", "דוד")
    phone.tap("Chat")
    assert is_in_order(".thread p", "محمد", ":", "3", "eggs")
