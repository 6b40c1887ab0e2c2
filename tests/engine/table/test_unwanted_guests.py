"""Everyone else wants a remote guest gone."""

import pytest

from engine.rules.refusals import Forbidden, Refusal
from engine.table.state import commands
from tests.engine.any_game import every_game
from tests.engine.remote_table import ADDRESS, RemoteTable
from tests.engine.table.test_remote_guests import allow, by_day, host_of, is_seated
from tests.engine.table.test_who_sees_whom import in_the_packs_call, is_dark


def veto(box, key):
    box.do(commands.RefuseRequest(key))


def is_shut_out(box, code, old_link):
    return box.invite_url != old_link and isinstance(box.attempt(commands.Rejoin("", code, "x@")), Forbidden)


@every_game
def test_a_veto_stands_against_most_of_the_others_and_falls_to_all_of_them(game):
    box = by_day(game=game)
    *others, pest = box.remote[1:]
    box.choose("remove/p5")
    allow(box, others[0])
    veto(box, pest)
    assert "says no" in box.spoken[-1]
    assert "all the other players" in box.view("Ada@")["asked"]
    allow(box, others[1])
    box.wait(15)
    veto(box, pest)
    box.choose("remove/p5")
    box.press(held=True)
    assert is_seated(box, pest)
    allow(box, others[2])
    assert not is_seated(box, pest)


def test_a_veto_that_is_not_overruled_lapses_and_a_late_one_leaves_the_others_their_time():
    box = by_day()
    box.choose("remove/p5")
    box.wait(40)
    veto(box, box.remote[4])
    box.wait(40)
    assert box.table["request"]["consent"]["vetoed"]
    veto(box, box.remote[4])
    box.wait(6)
    assert (box.table["request"], is_seated(box, box.remote[4])) == (None, True)


@pytest.mark.parametrize("room_first", [True, False])
def test_with_a_room_it_takes_the_held_button_and_all_the_friends_afar(room_first):
    box = by_day(3, 2)
    pest = box.remote[2]
    box.choose("remove/p3")
    allowing = box.panel.next
    veto(box, pest)
    assert box.panel.next == allowing
    steps = [lambda: box.press(held=True), lambda: allow(box, "Bo@")]
    steps[not room_first]()
    box.wait(15)
    assert (is_seated(box, pest), box.panel.next == allowing) == (True, not room_first)
    steps[room_first]()
    assert not is_seated(box, pest)


def test_a_host_cannot_refuse_their_own_removal_nor_lend_it_a_vote_from_their_own_phone():
    box = RemoteTable(5)
    box.share("Ada@", "Zed")
    box.choose("deal")
    box.press("back")
    box.pick_on_box("Remove a player", "Ada")
    veto(box, "Ada@")
    allow(box, *box.remote[1:])
    box.press(held=True)
    assert [seat["name"] for seat in box.view("Ada@")["phone"]["seats"]] == ["Zed"]


@pytest.mark.parametrize("item", ["remove_seat/p5", "remove_after/p3", "remove/p5"])
def test_a_removal_ends_the_link_and_the_code_for_good_and_costs_the_others_nothing(item, tmp_path):
    box = by_day(folder=tmp_path) if item == "remove/p5" else RemoteTable(5, folder=tmp_path)
    link, (stays, goes) = box.invite_url, (box.view(box.remote[at])["personal_code"] for at in (1, 4))
    box.choose(item)
    allow(box, *box.remote[1:4])
    box.wait(11)
    assert is_shut_out(box, goes, link)
    assert sum("old link" in said for said in box.spoken) == 1
    box.restart()
    box.do(commands.DoorMoved(ADDRESS))
    assert is_shut_out(box, goes, link)
    box.do(commands.Rejoin("", stays, "new@"))
    assert box.view("new@")["you"]["name"] == "Bo"
    box.store.close()


def test_an_evening_that_was_put_away_is_no_way_back_in(tmp_path):
    box = RemoteTable(3, folder=tmp_path)
    box.do(commands.Rejoin("", old_code := box.view("Bo@")["personal_code"], "page@bo"))
    box.restart()
    box.join("Zed")
    box.choose("invite", "Zed")
    box.do(commands.ChooseEvening("page@bo", carry_on=False))
    box.choose(f"remove_seat/{box.seat('page@bo')}", "Zed")
    outside = box.moderator.outcome.snapshot.outside
    assert ("bo" in outside.cookies, outside.removed) == (False, ("bo",))
    assert isinstance(box.attempt(commands.Rejoin("", old_code, "x@")), Forbidden)
    box.join("Bo", "page@bo")
    assert box.moderator.outcome.snapshot.outside.removed == ()
    box.store.close()


def test_the_link_outlasts_a_guest_who_leaves_and_a_removal_in_the_room_or_from_a_shared_phone():
    box = RemoteTable(3, 1)
    link = box.invite_url
    box.share("Bo@", "Zed")
    box.do(commands.LeaveSeat(box.remote[2]))
    box.choose("remove_seat/p4")
    box.choose("remove_seat/p5")
    assert (box.invite_url, len(box.table["players"])) == (link, 2)


def test_a_guest_who_is_cut_has_no_call_and_no_chat_until_let_back_but_still_votes(tmp_path):
    box = by_day(folder=tmp_path)
    box.choose("cut/p5")
    assert "has cut" in box.spoken[-1]
    box.restart()
    box.do(commands.Rejoin("", box.view(box.remote[4])["personal_code"], pest := "new@"))
    box.guests[4] = pest
    box.connect(*box.guests)
    box.choose("resume")
    assert is_dark(box, [pest])
    assert box.media("Bo@", "hear_from") == box.media("Bo@", "send_to") == {"p1", "p3", "p4"}
    assert isinstance(box.chat(pest, "Boo"), Refusal)
    box.chat("Bo@", "Peace at last")
    box.vote(pest, "Bo@")
    box.choose("end_game")
    assert ("p5" in box.table["request"]["consent"]["voters"], box.table["online"]["cut"]) == (True, ["p5"])
    box.choose("uncut/p5")
    assert "p5" in box.media("Bo@", "hear_from")
    assert box.readers_of("Peace at last") == box.guests[:4]
    box.store.close()


def test_a_cut_at_night_is_told_at_dawn():
    box, pack, _ = in_the_packs_call()
    wolf = next(key for key in pack if key != "Ada@")
    box.choose(f"cut/{box.seat(wolf)}")
    assert is_dark(box, pack)
    assert not any("has cut" in said for said in box.spoken)
    assert any("has cut" in said for said in box.until_phase("day").spoken)


def test_a_guest_who_is_cut_gets_back_in_neither_by_leaving_nor_by_becoming_host():
    box = RemoteTable(3)
    link, code = box.invite_url, box.view("Bo@")["personal_code"]
    box.choose("cut/p2")
    box.connect(*box.remote[1:])
    box.wait(61)
    assert host_of(box) + "@" == box.remote[2]
    box.do(commands.LeaveSeat("Bo@"))
    assert is_shut_out(box, code, link)
