"""Where evenings meet the rest: shared phones, regulars, forgetting, scripts and the TV."""

import json

import pytest

from engine.table.state import commands as c
from tests.engine.club import be_forgotten, play_a_game
from tests.engine.table.test_evenings import LONG_SILENCE, OLD_NAMES, last_week, names, tonight
from tests.engine.tabletop import Tabletop


def ask_back(box, key):
    box.do(c.ChooseEvening(key, id=box.do(c.ReadEvenings(key)).evenings[0].id))
    box.press(held=True)


def test_the_tv_is_sent_no_old_name_since_the_outside_door_serves_it_too(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    snapshot = box.moderator.outcome.snapshot
    assert box.view("")["table"]["resting"]
    assert not any(name in json.dumps(box.view("")) for name in OLD_NAMES)
    assert b"Ada, Bo and 3 more" in snapshot.view("", "en").table


def test_a_shared_phone_goes_on_where_it_was_after_another_evening_has_dealt(tmp_path):
    box = Tabletop(4, folder=tmp_path)
    box.do(c.Join("Ada", "Zoe", "unused", another=True))
    box.press()
    first = box.view("Ada")["phone"]["turn"]
    box.do(c.OpenSeat("Ada", first))
    box.answer("Ada")
    box.wait(11)
    box.do(c.Cover("Ada", first))
    second = box.view("Ada")["phone"]["turn"]
    assert second not in (first, None)
    asked = box.view("Bo")["prompts"][0]["id"]
    box.restart()
    tonight(box, "Kim")
    box.choose("bots/5", "new Kim")
    box.press()
    assert box.view("new Kim")["prompts"][0]["id"] != asked
    ask_back(box, "new Kim")
    box.press()
    assert (box.view("Ada")["phone"]["turn"], box.view("Bo")["prompts"][0]["id"]) == (second, asked)


def test_a_script_that_claims_a_seat_keeps_its_own_evening_and_its_name(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Kim")
    is_rekeyed = box.do(c.Claim("Ada", box.seat("new Kim"), "fresh", "address"))
    key = "fresh" if is_rekeyed else "Ada"
    assert box.view(key)["claim"]
    box.press("back")
    assert (box.view(key)["put_away"]["names"], box.view(key)["offered"]) == (["Ada"], ["Ada"])


@pytest.mark.parametrize("choices", [("Bots", "6"), ("Lock the table", "On")])
def test_what_was_left_on_a_table_with_no_people_binds_nobody_next_week(choices, tmp_path):
    box = Tabletop(folder=tmp_path)
    box.press("select")
    box.pick_on_box(*choices)
    box.press("back")
    box.press()
    box.restart()
    assert (box.panel.phase, box.panel.locked, box.panel.next) == ("lobby", False, "Carry on")
    tonight(box, "Kim")
    assert (names(box), box.table["phase"]) == (["Kim"], "lobby")


def test_an_evening_that_a_passer_by_carries_on_rests_again(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    box.do(c.ChooseEvening("stranger", True))
    box.wait(LONG_SILENCE / 2)
    assert not box.table["undecided"]
    box.wait(LONG_SILENCE)
    assert box.table["undecided"]


def test_the_narrator_offers_no_new_evening_over_a_paused_forum_game(tmp_path):
    box = Tabletop(6, "egghunt", folder=tmp_path, pace="forum").deal()
    box.choose("pause")
    box.restart()
    assert box.panel.next == "Resume"
    assert "resume" in box.spoken[-1] and "new evening" not in box.spoken[-1]


def test_whoever_first_plays_in_a_later_evening_is_the_same_person_in_the_earlier_one():
    box = Tabletop(5)
    box.choose("new_party/yes")
    for guest in box.guests:
        box.do(c.ChooseEvening(guest, False))
    play_a_game(box)
    ask_back(box, "Ada")
    box.look(*box.guests)
    box.choose("deal")
    assert sorted(person.name for person in box.moderator.table.records.people.values()) == OLD_NAMES


def test_a_different_bo_on_bos_own_phone_stays_different_at_the_deal():
    box = Tabletop(5)
    play_a_game(box)
    box.do(c.BeDifferent("Bo"))
    box.choose("deal")
    assert [person.name for person in box.moderator.table.records.people.values()] == [*OLD_NAMES, "Bo"]


def test_a_shared_phone_brings_no_forgotten_guest_along_to_tonight(tmp_path):
    box = Tabletop(4, folder=tmp_path)
    box.do(c.Join("Ada", "Zoe", "unused", another=True))
    box.press()
    box.restart()
    tonight(box, "Kim", "Zoe")
    be_forgotten(box, "new Zoe")
    assert box.view("Ada")["put_away"]["names"] == ["Ada"]
    box.do(c.ChooseEvening("Ada", False))
    assert names(box) == ["Kim", "Ada"]


def test_a_forgotten_host_leaves_the_hosting_of_an_unfinished_game_to_a_real_phone(tmp_path):
    box = last_week(tmp_path, "mid-game")
    box.restart()
    tonight(box, "Kim", "Ada")
    be_forgotten(box, "new Ada")
    ask_back(box, "new Kim")
    assert box.view("Bo")["you"]["host"]


def test_a_page_that_takes_over_a_cookie_still_backs_the_request_for_its_evening(tmp_path):
    box = last_week(tmp_path, "lobby")
    box.restart()
    tonight(box, "Kim")
    for key in ("Bo", "Cy"):
        box.do(c.ChooseEvening(key, True))
    box.do(c.PageOpened("sealed-cy", "Cy"))
    assert "hold" in box.view("sealed-cy")["asked"]


def test_a_game_that_is_carried_on_by_mistake_can_be_put_away_without_ending_it(tmp_path):
    box = last_week(tmp_path, "mid-game")
    card = box.view("Ada")["you"]["card"]
    box.restart()
    box.press()
    box.press("back")
    box.pick_on_box("New evening")
    box.press("select")
    box.press()
    tonight(box, "Kim")
    assert names(box) == ["Kim"]
    ask_back(box, "new Kim")
    assert (box.view("Ada")["you"]["card"], box.panel.next) == (card, "Resume")


def test_one_person_never_has_two_seats(tmp_path):
    box = last_week(tmp_path, "lobby", locked=False)
    box.restart()
    box.guests = [f"new {name}" for name in ("Ada", "Kim", "Lee", "Mo", "Ned")]
    for key in box.guests:
        box.join(key.removeprefix("new "), key)
    box.press()
    box.end_game()
    box.do(c.ChangeSeat("new Ada", name="Mrs Lovelace"))
    box.do(c.ChooseEvening("Ada", False))
    people = [seat.person for seat in box.moderator.table.party.seats.values()]
    assert len(set(people)) == len(people) == 6


def test_an_evening_whose_last_guest_was_forgotten_can_still_be_brought_back(tmp_path):
    box = Tabletop(1, folder=tmp_path)
    box.choose("bots/5")
    box.deal().end_game()
    box.choose("lock/true")
    box.restart()
    tonight(box, "Kim", "Ada")
    be_forgotten(box, "new Ada")
    ask_back(box, "new Kim")
    assert (len(names(box)), box.table["locked"]) == (5, False)
