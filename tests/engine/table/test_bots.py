import pytest

from engine.games import GAMES
from tests.engine.tabletop import Tabletop


@pytest.mark.parametrize("game", GAMES)
def test_one_person_can_play_with_bots(game):
    box = Tabletop(1, game)
    box.choose("bots/6")
    box.choose("bots/6")
    assert sum(player["bot"] for player in box.table["players"]) == 6
    box.deal().play_out()
    assert box.table["winners"]


def test_bots_take_a_human_time_and_give_a_reason_for_a_vote():
    box = Tabletop(1)
    box.choose("bots/8")
    box.deal().wait(1.9)
    assert len(box.table["unready"]) == 8
    box.until_phase("day").wait(9.9)
    assert box.table["votes"] == {}
    box.wait_until(lambda: box.table["votes"])
    (voter,) = [player["name"] for player in box.table["players"] if player["id"] in box.table["votes"]]
    assert box.spoken[-1].startswith(f"{voter} says: ")


def test_bots_let_people_talk_before_they_vote():
    box = Tabletop(3)
    box.choose("bots/6")
    box.deal().until_phase("day").wait(44)
    assert box.table["votes"] == {}
    box.wait_until(lambda: box.table["votes"], limit=60)


def test_a_bot_never_takes_a_guests_name():
    box = Tabletop()
    box.join("bolt")
    box.choose("bots/1", "bolt")
    assert [player["name"] for player in box.table["players"]] == ["bolt", "Gizmo"]


def test_bots_wait_while_the_game_is_paused():
    box = Tabletop(1)
    box.choose("bots/5")
    box.deal().until_phase("day").choose("pause")
    box.wait(300)
    assert box.table["votes"] == {}
