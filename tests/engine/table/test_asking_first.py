"""No one tap or press in a menu loses a deck, a house rule, a score, a link, a camera or a day."""

from random import Random

import pytest

from engine.rules.refusals import Refusal
from engine.table.controls.menu_items import walk
from engine.table.controls.menus import menu
from engine.table.state import commands as c
from tests.engine.remote_table import RemoteTable
from tests.engine.tabletop import Tabletop


def question(box, item_id):
    items = list(box.do(c.ReadMenu(box.guests[0])).items)
    while (item := items.pop()).id != item_id:
        items += item.items
    return item.confirm and item.confirm.question


def test_leaving_a_deck_that_is_not_kept_is_asked_about_until_it_is_kept():
    box = Tabletop(9, deck="werewolf,witch")
    box.do(c.KeepDeck("Ada", "Friday"))
    ways = ("kept_decks/Friday", *(f"settings/style/{style}" for style in ("classic", "party", "chaos")))
    assert not any(question(box, way) for way in ways)
    box.do(c.ChangeDeck("Ada", "hunter", 1))
    assert all("has not been kept" in question(box, way) for way in ways)
    assert question(box, "settings/style/custom") is None


def test_a_style_names_the_house_rules_that_it_would_reset_and_trying_styles_asks_nothing():
    box = Tabletop(9)
    for style in ("party", "chaos", "classic"):
        assert question(box, f"settings/style/{style}") is None
        box.choose(f"settings/style/{style}")
    for item in ("day/ballot", "werewolves/3", "day_seconds/120", "last_words/true"):
        box.choose(f"settings/{item}")
    assert "for: Day and Werewolves. " in question(box, "settings/style/party")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_picked_unasked_is_put_right_by_picking_the_old_value(seed):
    box, rng = Tabletop(9), Random(seed)
    for _ in range(60):
        items = [item for item in walk(menu(box.moderator.table, "Ada")) if item.id.startswith("settings/")]
        setting = rng.choice([item for item in items if item.items] + items[:1] * 4)
        old, new = next(item for item in setting.items if item.selected), rng.choice(setting.items)
        if old.builds_deck or new.builds_deck:
            continue
        before = box.table["settings"]
        box.choose(new.id)
        if not new.confirm:
            after = box.table["settings"]
            box.choose(old.id)
            # What the host had chosen is back, or the change had left it standing.
            lost = {key for key in before if before[key] not in (box.table["settings"][key], after[key])}
            assert not lost, new.id
            box.choose(new.id)


@pytest.mark.parametrize("path", [("Style", "Party"), ("Kept decks", "Friday")])
def test_the_box_asks_too_and_a_double_press_loses_nothing(path):
    box = Tabletop(9, deck="werewolf,witch")
    box.do(c.KeepDeck("Ada", "Friday"))
    box.do(c.ChangeDeck("Ada", "hunter", 1))
    box.press("select")
    box.pick_on_box("Settings", *path)
    assert [label for label, _ in box.panel.menu.rows] == ["Cancel", "Discard my deck"]
    box.press(after=0.1)
    assert "hunter" in box.table["settings"]["deck"]
    box.pick_on_box(path[-1], "Discard my deck")
    assert "hunter" not in box.table["settings"]["deck"] and box.panel.menu.title == "Settings"


def test_taking_out_a_bot_is_asked_about_once_it_has_a_score():
    box = Tabletop(4)
    box.choose("bots/2")
    assert question(box, "bots/1") is None
    box.moderator.table.change_seat("p6", games=1)
    assert "score" in question(box, "bots/1") and question(box, "bots/3") is None


def test_a_name_that_only_looks_like_a_kept_decks_does_not_replace_it():
    box = Tabletop(9)
    box.do(c.KeepDeck("Ada", "Top"))
    with pytest.raises(Refusal, match='too like that of the deck "Top"'):
        box.do(c.KeepDeck("Ada", "\u0422\u043e\u0440"))


@pytest.mark.parametrize(
    ("item", "label", "asked", "kept"),
    [
        ("new_link", "Replace the link", "The old one stops working", lambda box: box.invite_url),
        ("shut", "Stop online play", "online play", lambda box: box.table["online"]),
        ("camera/none", "Remove the camera", "allowed again", lambda box: box.view("laptop@")["media"]),
    ],
)
def test_the_phone_and_the_box_ask_before_undoing_online_play(item, label, asked, kept):
    box = RemoteTable(3, 3)
    box.add_room_camera()
    before = kept(box)
    assert before and asked in question(box, item)
    box.press("select")
    box.pick_on_box("Online play", label)
    (cancel, _), (ahead, _) = box.panel.menu.rows
    box.press(after=0.1)
    assert (cancel, kept(box)) == ("Cancel", before)
    box.pick_on_box(label, ahead)
    assert kept(box) != before


@pytest.mark.parametrize("game", ["werewolf", "egghunt"])
def test_the_phone_and_the_box_ask_before_ending_the_day(game):
    box = Tabletop(7, game).deal().until_phase("day")
    box.wait_until(lambda: box.prompt("Ada", "vote") or box.prompt("Bo", "vote"))
    day = box.moderator.table.phase_id
    assert "nobody voted out" in question(box, "end_day")
    box.press("back")
    box.pick_on_box("End the day")
    box.press(after=0.1)
    assert box.moderator.table.phase_id == day
    box.pick_on_box("End the day", "Yes, do it")
    assert box.moderator.table.phase_id != day
