import pytest

from engine.rules.refusals import Invalid, Refusal, TooFast
from engine.table.state import commands as c
from engine.table.state.link import Link
from engine.table.state.orders import JoinWifi
from tests.engine.tabletop import Tabletop


def by_day():
    return Tabletop(7).deal().until_phase("day")


def claim(box, name="Bo", key="borrowed"):
    box.do(c.Claim("", box.seat(name), key, "10.0.0.7"))


def test_a_tap_grants_nothing():
    box = by_day()
    claim(box)
    box.press()
    assert box.view("borrowed")["you"] is None


@pytest.mark.parametrize(
    "drop",
    [lambda box: box.wait(46), lambda box: box.do(c.RefuseRequest("Bo")), lambda box: box.press("back")],
    ids=["lapsed", "refused by the old phone", "dismissed with Back"],
)
def test_a_dropped_request_cannot_be_granted(drop):
    box = by_day()
    claim(box)
    drop(box)
    box.press(held=True)
    assert (box.view("borrowed")["you"], box.view("borrowed")["claim"]) == (None, None)
    assert box.view("Bo")["you"]["name"] == "Bo"


def test_a_bystander_cannot_refuse_and_a_second_claim_cannot_slip_in():
    box = by_day()
    claim(box)
    with pytest.raises(Refusal, match="no request"):
        box.do(c.RefuseRequest("Cy"))
    with pytest.raises(Refusal, match="Another phone"):
        claim(box, key="thief")
    box.press(held=True)
    assert (box.view("borrowed")["you"]["name"], box.view("thief")["you"]) == ("Bo", None)


def test_a_request_made_at_night_waits_unseen_for_the_dawn():
    box = Tabletop(7).deal()
    before = box.table
    claim(box)
    assert (box.table, box.view("borrowed")["claim"]["announced"]) == (before, False)
    box.press(held=True)
    assert box.view("borrowed")["you"] is None
    box.wait_until(lambda: not box.table["eyes_shut"])
    assert "seat of Bo" in box.spoken[-1]


def test_a_request_cannot_be_granted_once_eyes_have_shut():
    box = Tabletop(7, day_seconds=20).deal().until_phase("day")
    claim(box)
    box.wait_until(lambda: box.table["eyes_shut"])
    box.press(held=True)
    assert (box.table["eyes_shut"], box.view("borrowed")["you"]) == (True, None)


def test_pausing_the_night_lets_a_seat_be_taken_back():
    box = Tabletop(7).deal()
    claim(box)
    box.press("back")
    assert box.panel.hold and "Give the seat of Bo" in box.panel.notice
    box.press(held=True)
    assert box.view("borrowed")["you"]["name"] == "Bo"


@pytest.mark.parametrize(
    "ask", [c.ChooseItem("Ada", "remove/p2"), c.LeaveSeat("Bo"), c.ChooseItem("Ada", "end_game")]
)
def test_removing_a_player_or_ending_the_game_is_announced_and_waits(ask):
    box = by_day()
    box.do(ask)
    assert "Hold the big button" in box.spoken[-1]
    assert box.view("Bo")["you"]["alive"]
    box.press(held=True)
    assert box.view("Bo")["you"] is None or box.table["phase"] == "over"


def test_a_prankster_cannot_keep_asking_or_shut_others_out():
    box = by_day()
    with pytest.raises(TooFast):
        for _ in range(5):
            claim(box)
            box.do(c.RefuseRequest("Bo"))
    box.do(c.Claim("", box.seat("Cy"), "honest", "10.0.0.8"))
    assert box.table["request"]["seat"] == box.seat("Cy")


def test_a_bots_seat_cannot_be_claimed():
    box = Tabletop(1)
    box.choose("bots/1")
    with pytest.raises(Refusal, match="bot"):
        box.do(c.Claim("", "p2", "key", ""))


def test_the_venues_wifi_is_confirmed_on_the_box_and_its_password_is_shown_nowhere():
    box = Tabletop(2)
    box.do(c.LinkChanged(Link("http://10.42.0.1", switchable=True)))
    with pytest.raises(Invalid, match="8 to 63"):
        box.do(c.AskWifi("Ada", "Café", "short"))
    box.do(c.AskWifi("Ada", "Café", "open sesame"))
    assert "Café" in box.panel.notice
    assert box.orders == []
    assert "sesame" not in repr([box.view("Ada"), box.panel, box.utterances, box.moderator.table.evening])
    box.press(held=True)
    assert box.orders == [JoinWifi("Café", "open sesame")]


def test_a_request_cannot_be_granted_before_the_table_has_heard_it():
    box = Tabletop(5, narrated=True)
    claim(box)
    box.press(held=True, after=60)
    box.press("back")
    box.finish_speech()
    assert box.table["phase"] == "deal" and box.view("borrowed")["you"] is None
    box.press(held=True)
    assert ("seat of Bo" in box.spoken[-1], box.panel.next) == (True, "Wait")
    assert box.view("borrowed")["you"] is None
    box.finish_speech()
    box.wait(44)
    box.press(held=True)
    assert box.view("borrowed")["you"]["name"] == "Bo"


def test_while_the_oled_says_hold_a_short_press_deals_nothing():
    box = Tabletop(5)
    claim(box)
    box.press()
    assert (box.table["phase"], box.panel.next, box.panel.hold) == ("lobby", "Allow", True)
    assert "hold" in box.spoken[-1]


def test_a_hold_grants_nothing_while_a_menu_covers_the_request():
    box = Tabletop(5)
    claim(box)
    box.press("select")
    box.press(held=True)
    assert box.panel.menu and box.view("borrowed")["you"] is None


def test_two_claimants_are_told_apart_by_a_code():
    box = by_day()
    claim(box)
    code = str(box.view("borrowed")["claim"]["code"])
    assert code in box.panel.notice
    with pytest.raises(Refusal, match=code):
        claim(box, key="second")
    assert box.do(c.Claim("borrowed", box.seat("Bo"), "a retry", "10.0.0.7")) is False
    assert code in box.panel.notice


def test_a_claim_can_be_withdrawn():
    box = by_day()
    claim(box)
    box.do(c.RefuseRequest("borrowed"))
    assert (box.table["request"], box.view("borrowed")["claim"]) == (None, None)


def test_a_player_who_leaves_at_night_is_told_that_it_waits_for_dawn_and_may_think_again():
    box = Tabletop(7).deal()
    others = box.view("Ada")
    box.do(c.LeaveSeat("Bo"))
    assert ("dawn" in box.view("Bo")["asked"], box.view("Ada")) == (True, others)
    box.do(c.RefuseRequest("Bo"))
    assert box.until_phase("day").table["request"] is None


def test_the_table_is_told_who_the_new_host_is():
    box = Tabletop(3)
    for change, host in ((c.LeaveSeat("Ada"), "Bo"), (c.ChooseItem("Bo", "host/p3"), "Cy")):
        box.do(change)
        assert host in box.spoken[-1] and "host" in box.spoken[-1]


def test_a_player_who_left_watches_under_their_own_name():
    box = Tabletop(9).deal().until_phase("day")
    leaver = box.holders("villager")[0]
    box.do(c.LeaveSeat(leaver))
    box.press(held=True)
    box.join(leaver)
    assert [watcher["name"] for watcher in box.table["watchers"]] == [leaver]
    assert leaver in box.utterances[-1].parts and box.view(leaver)["you"]["card"] is None
