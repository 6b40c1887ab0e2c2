"""The smallest phone, with large text and long or right-to-left names."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import broken_words, held_card_faults, layout_faults, out_of_view
from tests.browser.phones import SMALL
from tests.browser.stage import Party
from tests.browser.tour import game_tour, move
from tests.engine.playing import NAMES

DOUBLE = 32
SCROLL_TO_END = "document.querySelectorAll('main, .call').forEach((each) => (each.scrollTop = 9999))"
MAIN_PARTS = ("main .asking h2, .idle h2, .verdict h2", "main .primary", '[data-kind="token"]', ".hold")
LEFT_EDGES = """(line, words) => words.map((word) => {
    const [node, range] = [line.firstChild, new Range()];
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
