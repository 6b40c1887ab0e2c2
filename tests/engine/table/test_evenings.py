"""One evening and the next. The box has no calendar, so a power cut and a week look the same to it."""

import pytest

from engine.games import GAMES
from engine.rules.refusals import Refusal
from engine.table.flows.evenings import MAX_SET_ASIDE
from engine.table.queries.guests import CHECK_SECONDS
from engine.table.seats.presence import AWAY_SECONDS
from engine.table.state import commands as c
from tests.engine.tabletop import Tabletop

LONG_SILENCE = AWAY_SECONDS + CHECK_SECONDS
every_moment = pytest.mark.parametrize("moment", ["lobby", "results", "mid-game"])


def names(box, key=""):
    return [player["name"] for player in box.view(key)["table"]["players"]]


def last_week(folder, moment, game="werewolf", *, locked=True):
    """A party with bots, scores and odd settings, and then the plug is pulled."""
    box = Tabletop(5, "werewolf", folder=folder, reveal=True)
    for item in ("bots/4", "stretch/150", f"game/{game}", f"lock/{str(locked).lower()}"):
        box.choose(item)
    box.deal()
    if moment != "mid-game":
        box.end_game() if moment == "lobby" else (box.choose("end_game"), box.press(held=True))
    for seat in box.moderator.table.party.seats:
        box.moderator.table.change_seat(seat, games=2, wins=1)
    box.choose("volume/3")
    return box


def kept(box):
    table = box.view("Ada")["table"]
    seats = [(player["id"], player["name"], player["host"]) for player in table["players"]]
    return seats, [table[key] for key in ("game", "phase", "settings", "locked", "scores", "clock_percent")]


def tonight(box, *guests):
    for name in guests:
        box.join(name, f"new {name}")


@pytest.mark.parametrize("game", GAMES)
@every_moment
@pytest.mark.parametrize("break_off", [Tabletop.restart, lambda box: box.wait(2 * LONG_SILENCE)])
def test_last_weeks_guests_bind_nobody(game, moment, break_off, tmp_path):
    box = last_week(tmp_path, moment, game)
    break_off(box)
    assert (box.panel.phase == "lobby" or box.panel.join_code, box.panel.notice) == (True, "")
    guests = ["bo", "Kim", "Lee", "Mo", "Ada"]
    tonight(box, *guests)
    box.look("Cy")
    assert box.view("new bo")["you"]["host"]
    box.press()
    default = Tabletop(5).table
    assert (box.table["phase"], names(box), box.table["volume"]) == ("deal", guests, 3)
    assert all(box.table[key] == default[key] for key in ("game", "settings", "locked", "clock_percent"))
    assert box.view("Cy")["you"] is None


@every_moment
@pytest.mark.parametrize("carry_on", [True, False])
def test_the_owners_phone_comes_back_first_and_is_asked_once(moment, carry_on, tmp_path):
    box = last_week(tmp_path, moment)
    before = kept(box)
    box.restart()
    box.look("Ada")
    assert box.view("Ada")["evening_question"]
    box.do(c.ChooseEvening("Ada", carry_on))
    assert not box.view("Ada")["evening_question"]
    if carry_on:
        assert kept(box) == before
    else:
        assert (names(box), box.table["locked"], box.table["scores"]) == (["Ada"], False, [])
        assert box.view("Ada")["you"]["host"]


@every_moment
@pytest.mark.parametrize(
    "back",
    [
        lambda box: box.do(c.ChooseEvening("Ada", True)),
        lambda box: box.look("Bo", "Cy"),
        lambda box: box.press(),
        lambda box: box.choose("volume/3"),
    ],
    ids=["asked", "most phones are back", "Next", "the host's menu"],
)
def test_a_newcomer_after_a_power_cut_costs_the_table_nothing(moment, back, tmp_path):
    box = last_week(tmp_path, moment)
    before, card = kept(box), box.view("Ed")["you"]["card"]
    box.restart()
    tonight(box, "Ed")
    # The power goes once more, so all of it has to be on the disk.
    box.restart()
    box.look("new Ed", "Ada")
    assert (kept(box), box.view("Ada")["evening_question"]) == (before, True)
    back(box)
    assert (kept(box), box.view("Ada")["evening_question"]) == (before, False)
    assert (box.view("Ed")["you"]["card"], box.view("new Ed")["you"]) == (card, None)
    assert "table is locked" in box.view("new Ed")["message"]


def test_at_an_unlocked_table_the_newcomer_keeps_a_seat_but_not_a_sleeping_guests_name(tmp_path):
    box = last_week(tmp_path, "lobby", locked=False)
    box.restart()
    tonight(box, "Kim", "Ed")
    box.look("Ada", "Bo", "Cy")
    assert (box.view("new Kim")["you"]["host"], box.view("Ada")["you"]["host"]) == (False, True)
    assert "Ed is taken" in box.view("new Ed")["message"]
    assert len(box.table["scores"]) == 9


def test_one_old_phone_cannot_undo_tonights_lobby_unless_next_is_held(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Kim", "Lee", "Mo")
    box.do(c.ChooseEvening("Bo", True))
    assert (names(box), box.panel.hold, "hold" in box.view("Bo")["asked"]) == (
        ["Kim", "Lee", "Mo"],
        True,
        True,
    )
    box.press(held=True)
    assert "Ada" in names(box)


def test_a_guest_who_chooses_a_new_evening_in_mid_game_does_not_end_the_others_game(tmp_path):
    box = last_week(tmp_path, "mid-game")
    before = kept(box)
    box.restart()
    box.do(c.ChooseEvening("Bo", False))
    box.do(c.ChooseEvening("Ada", True))
    assert (kept(box), box.view("Bo")["you"]["playing"]) == (before, True)


def test_what_was_just_chosen_with_the_buttons_holds_for_tonight(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    box.press("select")
    box.pick_on_box("Game", "At Night", "Bots", "2", "Drop their scores", "Clocks", "Slowest")
    tonight(box, "Kim")
    assert [box.table[key] for key in ("game", "clock_percent", "locked")] == ["at-night", 200, False]
    assert [player["bot"] for player in box.table["players"]] == [True, True, False]


def test_the_boxs_menu_brings_the_earlier_evening_back_however_often_the_power_fails(tmp_path):
    box = last_week(tmp_path, "lobby")
    for number in range(2 * MAX_SET_ASIDE):
        box.restart()
        tonight(box, f"Stranger {number}")
    assert len(box.moderator.table.records.put_away) == MAX_SET_ASIDE
    box.press("select")
    box.pick_on_box("Earlier evening", "Carry it on")
    assert "Ada" in names(box)


def test_a_forum_game_is_never_set_aside(tmp_path):
    box = Tabletop(6, "egghunt", folder=tmp_path, pace="forum").deal()
    box.restart()
    box.wait(2 * LONG_SILENCE)
    box.join("Kim")
    assert (box.table["phase"], box.table["paused"], len(box.table["watchers"])) == ("day", False, 1)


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
