"""One evening and the next. The box has no calendar, so a power cut and a week look the same to it."""

import json

import pytest

from engine.games import GAMES
from engine.rules.refusals import Forbidden, Refusal
from engine.table.flows.evenings import MOST_PUT_AWAY
from engine.table.queries.guests import CHECK_SECONDS
from engine.table.seats.presence import AWAY_SECONDS
from engine.table.state import commands as c
from tests.engine.remote_table import ADDRESS, RemoteTable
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
    assert (box.panel.phase, box.panel.notice, box.panel.names, box.panel.next) == (
        "lobby",
        "",
        (),
        "Carry on",
    )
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


def listed(box, key):
    return [(each.names, each.unfinished) for each in box.do(c.ReadEvenings(key)).evenings]


OLD_NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


@every_moment
def test_a_resting_box_tells_a_stranger_two_names_and_nothing_else_of_its_evening(moment, tmp_path):
    box = last_week(tmp_path, moment)
    box.restart()
    view, where = box.view("stranger"), ", The deal" if moment == "mid-game" else ""
    assert view["table"].pop("resting")["carry_on"] == f"Carry on with Ada, Bo and 3 more (Werewolf{where})"
    assert view["evening_question"] and not view["table"]["locked"]
    assert (view["table"]["players"], view["table"]["scores"], view["table"]["log_length"]) == ([], [], 0)
    assert not any(name in json.dumps(view) for name in OLD_NAMES)
    assert box.do(c.ReadResults("stranger")).results is None
    assert len(box.view("Ada")["table"]["players"]) == 9


@every_moment
@pytest.mark.parametrize(
    "answer",
    [
        lambda box: box.do(c.ChooseEvening("stranger", True)),
        lambda box: box.do(c.ChooseEvening("stranger", id=box.table["resting"]["id"])),
        lambda box: box.press(),
        lambda box: box.choose("volume/3"),
    ],
    ids=["a stranger", "by its id", "Next", "an old seat acts"],
)
def test_the_first_answer_carries_on_and_a_later_one_changes_nothing(moment, answer, tmp_path):
    box = last_week(tmp_path, moment)
    before = kept(box)
    box.restart()
    box.look(*OLD_NAMES)
    box.do(c.ChangeSeat("Ed", language="de"))
    assert box.table["undecided"], "Opening the page is no answer."
    answer(box)
    box.do(c.ChooseEvening("Bo", False))
    assert (kept(box), box.table["undecided"], box.view("stranger")["evening_question"]) == (
        before,
        False,
        False,
    )


def test_a_newcomer_who_deals_after_a_power_cut_costs_the_old_host_nothing(tmp_path):
    box = last_week(tmp_path, "mid-game")
    before, card = kept(box), box.view("Ada")["you"]["card"]
    box.restart()
    tonight(box, "Kim")
    box.choose("bots/5", "new Kim")
    own = box.view("Ada")
    assert (own["you"], own["put_away"]["names"], own["table"]["next"]) == (None, ["Ada"], "Deal")
    assert isinstance(box.attempt(c.ReadMenu("Ada")), Forbidden)
    box.press()
    kims_card = box.view("new Kim")["you"]["card"]
    box.do(c.ChooseEvening("Ada", True))
    box.press(held=True)
    assert (kept(box), box.view("Ada")["you"]["card"], box.panel.next) == (before, card, "Resume")
    assert listed(box, "Ada") == [(["Kim"], True)]
    # The power goes once more, so all of it has to be on the disk.
    box.restart()
    box.do(c.ChooseEvening("new Kim", True))
    box.press(held=True)
    assert box.view("new Kim")["you"]["card"] == kims_card


def test_new_evening_in_the_menu_puts_the_seats_and_scores_away(tmp_path):
    box = last_week(tmp_path, "lobby")
    before = kept(box)
    box.choose("new_party/yes")
    assert (names(box), box.table["locked"], box.table["settings"]) == (
        [],
        False,
        Tabletop().table["settings"],
    )
    box.do(c.ChooseEvening("Cy", True))
    box.look("Ada")
    assert kept(box) == before


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("moment", ["locked lobby", "results", "alone with bots"])
def test_when_the_last_person_leaves_the_evening_is_over(moment, restart, tmp_path):
    box = Tabletop(1 if moment == "alone with bots" else 5, folder=tmp_path)
    box.choose("bots/7")
    box.choose("lock/true")
    if moment != "locked lobby":
        box.deal().until_phase("day")
    if moment == "results":
        box.choose("end_game")
        box.press(held=True)
    for guest in box.guests:
        box.do(c.LeaveSeat(guest))
        if box.table["request"]:
            box.press(held=True)
    if restart:
        box.restart()
    assert (box.panel.phase, box.panel.locked, names(box), box.table["undecided"]) == (
        "lobby",
        False,
        [],
        False,
    )
    tonight(box, "Kim")
    assert [names for names, _ in listed(box, "new Kim")] == (
        [] if moment == "locked lobby" else [box.guests]
    )


def test_last_weeks_ada_types_another_name_and_still_has_her_own_evening(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Ada")
    with pytest.raises(Refusal, match="Ada is taken"):
        box.do(c.ChooseEvening("Ada", False))
    box.do(c.Join("Ada", "Mrs Lovelace", "unused"))
    assert (names(box), box.view("Ada")["put_away"]) == (["Ada", "Mrs Lovelace"], None)
    box.do(c.ChooseEvening("Ada", id=box.do(c.ReadEvenings("Ada")).evenings[0].id))
    box.press(held=True)
    assert (box.view("Ada")["you"]["name"], box.view("new Ada")["put_away"]["names"]) == ("Ada", ["Ada"])


def test_old_phones_change_nothing_until_they_ask_and_next_is_held(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Kim", "Lee", "Mo")
    box.look(*OLD_NAMES)
    assert box.panel.next == "Wait"
    box.press()
    box.do(c.ChooseEvening("Bo", True))
    box.press()
    assert (names(box), box.panel.hold, "hold" in box.view("Bo")["asked"]) == (
        ["Kim", "Lee", "Mo"],
        True,
        True,
    )
    with pytest.raises(Refusal, match="Only Back"):
        box.do(c.RefuseRequest("new Kim"))
    box.press("back")
    assert (box.table["request"], box.view("Bo")["put_away"]["can_ask"]) == (None, True)
    for key in ("Bo", "Cy"):
        box.do(c.ChooseEvening(key, True))
    box.do(c.RefuseRequest("Bo"))
    box.press(held=True)
    assert (names(box)[:5], box.view("new Kim")["put_away"]["names"]) == (OLD_NAMES, ["Kim"])


@pytest.mark.parametrize("game", ["Werewolf", "At Night"])
@every_moment
def test_a_game_chosen_with_the_buttons_starts_a_new_evening_even_if_it_is_last_weeks(game, moment, tmp_path):
    box = last_week(tmp_path, moment, "at-night")
    box.restart()
    box.press("select")
    box.pick_on_box("Volume", "5")
    assert box.table["undecided"]
    box.pick_on_box("Game", game, "Bots", "2", "Clocks", "Slowest")
    tonight(box, "Kim")
    assert [box.table[key] for key in ("title", "clock_percent", "locked", "volume")] == [game, 200, False, 5]
    assert [player["bot"] for player in box.table["players"]] == [True, True, False]


def test_the_box_never_offers_to_deal_to_a_table_at_which_nobody_is_present(tmp_path):
    box = Tabletop(5, folder=tmp_path)
    box.restart()
    box.press()
    assert (box.table["undecided"], box.panel.next) == (False, "Wait")
    box.press(held=True)
    assert box.table["phase"] == "lobby"


def test_past_twenty_an_undealt_evening_goes_first_and_an_unfinished_game_last(tmp_path):
    box = last_week(tmp_path, "mid-game")
    box.restart()

    def evening(name, *, is_dealt):
        tonight(box, name)
        box.guests = [f"new {name}"]
        if is_dealt:
            box.choose("bots/6")
            box.deal()
        box.restart()

    for number in range(MOST_PUT_AWAY + 3):
        evening(f"Solo {number}", is_dealt=number != 5)
    tonight(box, "Kim")
    expected = [[f"Solo {number}"] for number in range(MOST_PUT_AWAY + 2, 2, -1) if number != 5]
    assert [names for names, _ in listed(box, "new Kim")] == [*expected, OLD_NAMES]


def test_the_boxs_menu_brings_an_evening_back_as_a_request(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Kim")
    box.press("select")
    box.pick_on_box("Earlier evenings", "Ada, Bo and 3 more (Werewolf)", "Carry it on")
    assert names(box) == ["Kim"]
    box.press(held=True)
    assert names(box)[:5] == OLD_NAMES


def test_only_a_seat_in_the_room_is_told_of_other_evenings_or_may_ask_for_them(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Kim")
    box.join("Lee", "Lee@")
    (old,) = box.do(c.ReadEvenings("new Kim")).evenings
    for key in ("", "Lee@"):
        assert isinstance(box.attempt(c.ReadEvenings(key)), Forbidden)
        assert isinstance(box.attempt(c.ChooseEvening(key, id=old.id)), Forbidden)
    for command in (c.ChooseEvening("new Kim", id="99"), c.ChooseEvening("new Kim")):
        assert isinstance(box.attempt(command), Refusal)
    assert box.table["request"] is None


@pytest.mark.parametrize("paused", [False, True])
def test_a_forum_game_never_rests(paused, tmp_path):
    box = Tabletop(6, "egghunt", folder=tmp_path, pace="forum").deal()
    if paused:
        box.choose("pause")
    box.restart()
    box.wait(2 * LONG_SILENCE)
    box.join("Kim")
    assert (box.table["phase"], box.table["paused"], len(box.table["watchers"])) == ("day", paused, 1)


def test_a_remote_guest_in_a_fresh_browser_is_told_of_their_game_but_of_no_name(tmp_path):
    box = RemoteTable(5, folder=tmp_path).deal().until_phase("day")
    code, card = box.view("Bo@")["personal_code"], box.view("Bo@")["you"]["card"]
    box.restart()
    seen = box.moderator.outcome.snapshot.view("fresh@", "en-x-remote").json(box.now).decode()
    assert "Carry on with the evening on the table (Werewolf, Day 1)" in seen
    assert not any(name in seen for name in OLD_NAMES)
    box.do(c.Rejoin("", code, "fresh@"))
    assert (box.view("fresh@")["you"]["card"], box.table["undecided"]) == (card, False)


def test_with_nobody_in_the_room_most_of_its_own_people_bring_an_evening_back(tmp_path):
    box = RemoteTable(5, folder=tmp_path).deal().until_phase("day")
    box.restart()
    box.do(c.DoorMoved(ADDRESS))
    box.join("Kim", "Kim@")
    box.do(c.ChooseEvening("Ada@", True))
    assert isinstance(box.attempt(c.AllowRequest("Kim@")), Refusal)
    box.do(c.ChooseEvening("Bo@", True))
    box.wait(15)
    assert (names(box), box.table["request"]["consent"]["needed"]) == (["Kim"], 3)
    box.do(c.AllowRequest("Cy@"))
    assert (names(box), box.table["phase"]) == (OLD_NAMES, "day")


def test_a_new_link_shuts_out_the_remote_guests_of_evenings_that_are_put_away():
    box = RemoteTable(0, 1)
    box.join("Bo", "Bo@cookie")
    box.choose("new_party/yes")
    assert box.moderator.outcome.snapshot.outside.cookies == {"cookie"}
    box.join("Ada")
    box.choose("new_link")
    assert not box.moderator.outcome.snapshot.outside.cookies


def test_a_forum_game_that_ends_with_nobody_there_comes_to_rest():
    box = Tabletop(1, "egghunt", pace="forum")
    box.choose("bots/4")
    box.deal().wait_until(lambda: box.table["phase"] == "over", limit=60 * 24 * 3600)
    box.wait(CHECK_SECONDS)
    assert box.table["undecided"]
