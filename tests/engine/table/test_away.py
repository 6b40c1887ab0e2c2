"""Guests who go home without leaving, and games that nobody plays."""

import pytest

from engine.rules.refusals import Refusal
from engine.table.queries.guests import CHECK_SECONDS
from engine.table.seats.presence import AWAY_SECONDS
from engine.table.state import commands as c
from tests.engine.tabletop import Tabletop

LONG_SILENCE = AWAY_SECONDS + CHECK_SECONDS


def names(box):
    return [player["name"] for player in box.table["players"]]


def gone_home(head_count, *leavers):
    box = Tabletop(head_count)
    for _ in range(LONG_SILENCE // CHECK_SECONDS):
        box.wait(CHECK_SECONDS)
        box.look(*(guest for guest in box.guests if guest not in leavers))
    return box


@pytest.mark.parametrize(("held", "dealt"), [(False, 5), (True, 7)])
def test_the_box_asks_before_dealing_with_or_without_those_who_went_home(held, dealt):
    box = gone_home(7, "Ada", "Gus")
    assert (box.view("Bo")["you"]["host"], box.panel.away) == (True, 2)
    assert any("Bo" in line and "host" in line for line in box.spoken[-2:])
    box.press(held=held)
    assert (box.table["phase"], "Ada and Gus" in box.panel.notice) == ("lobby", True)
    box.press(held=held)
    assert len(names(box)) == dealt


def test_the_box_asks_about_the_same_absence_only_once():
    box = gone_home(6, "Flo")
    box.press()
    box.press()
    box.end_game()
    box.press()
    assert box.table["phase"] == "deal"


def test_too_few_are_awake_so_the_oled_says_to_hold():
    box = gone_home(5, "Di", "Ed")
    box.press()
    box.press()
    assert (box.table["phase"], box.panel.hold, box.panel.next) == ("lobby", True, "Deal")
    box.press(held=True)
    assert len(names(box)) == 5


def test_the_hosts_menu_shows_who_is_away_and_asks_too():
    box = gone_home(6, "Flo")
    items = {item.id: item for item in box.do(c.ReadMenu("Ada")).items}
    assert "Flo" in items["deal"].confirm.question
    assert "Flo (away)" in [item.label for item in items["remove_seat"].items]
    box.choose("deal_all")
    assert len(names(box)) == 6


def test_a_sleeping_guest_keeps_their_name_and_the_host_gets_the_role_back():
    box = gone_home(6, "Ada")
    with pytest.raises(Refusal, match="Ada is taken"):
        box.join("ada", "other")
    box.look("Ada")
    assert box.view("Ada")["you"]["host"]


@pytest.mark.parametrize(
    ("game", "settings"), [("werewolf", {"day_seconds": 60}), ("at-night", {"day_seconds": 60})]
)
def test_a_game_that_nobody_plays_pauses_and_says_why(game, settings):
    box = Tabletop(7, game, **settings).deal()
    box.wait_until(lambda: box.table["paused"])
    assert (box.table["round"], "Nobody has played" in box.panel.notice) == (5, True)
    assert "Nobody has played" in box.spoken[-1]
    box.press()
    box.wait_until(lambda: box.table["round"] == 8)
    assert not box.table["paused"]


def test_a_game_in_which_one_player_keeps_voting_is_not_idle():
    box = Tabletop(7, day_seconds=60).deal()
    for round_number in range(1, 7):
        box.wait_until(lambda: box.table["round"] == round_number and box.prompt("Ada", "vote"))  # noqa: B023
        box.vote("Ada", "Bo")
    assert not box.table["paused"]
