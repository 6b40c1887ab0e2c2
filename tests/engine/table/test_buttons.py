import pytest

from engine.table.state import commands as c
from engine.table.state.link import Hotspot, Link
from engine.table.state.orders import PowerOff, SwitchNetwork
from tests.engine.tabletop import Tabletop


def by_day(**options):
    return Tabletop(7, **options).deal().until_phase("day")


def test_a_game_and_its_settings_are_chosen_with_the_buttons():
    box = Tabletop(7)
    box.press("select")
    box.pick_on_box("Settings", "More", "Werewolves", "3")
    box.press("back")
    box.press("back")
    box.pick_on_box("Game", "At Night")
    assert box.table["game"] == "at-night"
    box.pick_on_box("Game", "Werewolf")
    box.press("back")
    assert (box.panel.menu, box.panel.next) == (None, "Deal")
    box.press()
    assert len(box.holders("werewolf")) == 3


def test_the_box_offers_all_that_the_hosts_phone_does():
    box = Tabletop(7)
    on_phone = [item.label for item in box.do(c.ReadMenu("Ada")).items]
    box.press("select")
    assert ["Deal", *(label for label, _ in box.panel.menu.rows)] == on_phone


def test_a_forgotten_menu_gives_way_to_the_join_code():
    box = Tabletop(7)
    box.press("select")
    box.wait(31)
    assert box.panel.menu is None


def test_a_double_press_in_the_menu_removes_nobody():
    box = Tabletop(7)
    box.press("select")
    for label in ("Remove a seat", "New evening"):
        box.pick_on_box(label)
        box.press(after=0.1)
    assert len(box.panel.names) == 7


def test_a_press_meant_for_a_row_that_has_gone_removes_nobody_else_and_deals_nothing():
    box = Tabletop(7)
    box.press("select")
    box.pick_on_box("Remove a seat")
    box.press("select")
    box.do(c.LeaveSeat("Ada"))
    box.press()
    assert (box.table["phase"], len(box.panel.names)) == ("lobby", 6)


def test_back_pauses_and_opens_the_menu_and_next_resumes():
    box = by_day(day_seconds=120)
    box.press("back", after=20)
    assert [label for label, _ in box.panel.menu.rows][:5] == [
        "Resume",
        "Volume",
        "Join code",
        "Remove a player",
        "End the game",
    ]
    box.wait(500)
    assert (box.table["paused"], box.table["seconds_left"], box.view("Ada")["prompts"]) == (True, 100, [])
    box.press()
    box.wait(10)
    assert (box.table["paused"], box.table["seconds_left"]) == (False, 90)


def test_the_join_code_is_in_the_pause_menu():
    box = by_day()
    box.press("back")
    box.pick_on_box("Join code")
    assert (box.panel.join_code, box.panel.next) == (True, "Resume")


def test_the_warning_lapses_after_ten_seconds():
    box = by_day()
    box.press()
    box.press(after=10.1)
    assert box.table["phase"] == "day"
    box.press(after=9.9)
    assert not box.prompt("Ada", "vote")


def test_a_second_press_that_arrives_just_after_the_win_does_not_skip_the_story():
    box = Tabletop(4).deal().until_phase("day")
    (wolf,) = box.holders("werewolf")
    box.press()
    for voter in set(box.guests) - {wolf}:
        box.vote(voter, wolf)
    box.press()
    assert not box.table["winners"]
    box.until_phase("over").press()
    assert box.table["phase"] == "lobby"


def test_a_second_press_that_arrives_just_after_the_deal_does_not_skip_the_conversation():
    box = Tabletop(5, "at-night")
    box.press()
    box.press()
    for guest in box.guests:
        box.answer(guest)
    box.press()
    assert box.table["phase"] == "day"


def test_select_repeats_the_last_announcement():
    box = by_day()
    said = box.table["captions"]
    heard = len(box.utterances)
    box.press("select")
    assert [utterance.text for utterance in box.utterances[heard:]] == said


def test_holding_select_adds_thirty_seconds():
    box = by_day(day_seconds=60)
    box.press("select", held=True, after=10)
    box.wait(79)
    assert (box.table["phase"], box.table["seconds_left"]) == ("day", 1)


def test_holding_back_shuts_down_except_in_play():
    box = by_day()
    box.press("back", held=True)
    assert (box.orders, box.table["paused"]) == ([], True)
    box.press("back", held=True)
    assert box.orders == [PowerOff()]


@pytest.mark.parametrize("switchable", [False, True])
def test_the_menu_switches_networks_where_the_box_runs_the_wifi(switchable):
    box = Tabletop(1)
    box.do(c.LinkChanged(Link("http://10.42.0.1", Hotspot("Duskbox", "password"), switchable)))
    box.press("select")
    assert (("Wi-Fi", "Box's own") in box.panel.menu.rows) == switchable
    if switchable:
        box.pick_on_box("Wi-Fi", "Known network")
        assert box.orders == [SwitchNetwork(hotspot=False)]


def test_while_the_doctor_tries_the_buttons_they_are_only_counted():
    box = Tabletop(7)
    box.do(c.TryButtons(5))
    box.press()
    assert (box.table["phase"], box.do(c.ReadHealth()).presses) == ("lobby", {"next": 1})
    box.press(after=5)
    assert box.table["phase"] == "deal"
