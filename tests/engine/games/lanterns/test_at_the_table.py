"""Lanterns at a whole table: the open party, the track, cutting short, shared phones, leavers and bots."""

import pytest

from device.oled.draw import draw
from device.oled.timing import Timestamps
from engine.rules.refusals import Invalid, Refusal
from engine.table.state import commands
from tests.engine.remote_table import RemoteTable
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop


def led_by_ada(make=lambda **options: Tabletop(5, "lanterns", **options), **options):
    """Her seat is p1. The leader is drawn, so the deal is put right by hand."""
    box = make(**options)
    box.choose("deal")
    state = box.moderator.table.match.state
    state.leader = "p1"
    state.roles = dict(zip(state.players, ("oracle", "keeper", "keeper", "stalker", "snuffer"), strict=True))
    while box.moderator.table.match.state.unready:
        box.choose(f"next/{box.moderator.table.phase_id}")
        if box.box.narrated:
            box.finish_speech()
    return box


def name(box, key, *seats):
    box.do(commands.Act(key, box.prompt(key, "party")["id"], choices=seats))


def draft(box, key, *seats):
    box.do(commands.Draft(key, box.prompt(key, "party")["id"], choices=seats))


def send(box, *seats):
    name(box, "Ada", *seats)
    for guest in box.guests:
        box.answer(guest, "no" if guest == "Cy" else "yes")
    box.wait_until(lambda: box.table["phase"] == "vote")


def ways_on(box, key="Ada"):
    return [item for item in box.do(commands.ReadMenu(key)).items if item.id.startswith("next/")]


def test_everyone_watches_the_party_take_shape_and_it_outlives_a_restart(tmp_path):
    box = led_by_ada(folder=tmp_path)
    draft(box, "Ada", "p3")
    shown = [{"seat": "p1", "choices": ["p3"], "labels": ["Cy"]}]
    assert box.view("Bo")["table"]["proposals"] == shown
    with pytest.raises(Invalid, match="exactly 2"):
        draft(box, "Ada", "p1", "p2", "p3")
    with pytest.raises(Refusal):
        box.do(commands.Draft("Bo", box.prompt("Ada", "party")["id"], choices=("p2",)))
    box.restart()
    assert "(Lanterns, Lantern 1)" in box.view("Ada")["table"]["resting"]["carry_on"]
    box.look(*box.guests)
    box.press()
    assert box.table["proposals"] == shown
    draft(box, "Ada")
    assert box.table["proposals"] == []
    draft(box, "Ada", "p2", "p3")
    assert box.table["phase"] == "day"
    name(box, "Ada", "p4", "p1")
    assert (box.table["proposals"], box.prompt("Bo", "approve")["title"]) == ([], "Shall Ada and Di go?")


def test_the_track_and_every_past_party_are_in_the_view():
    box = led_by_ada()
    assert box.table["track"] == [{"size": size, "state": None} for size in (2, 3, 2, 3, 3)]
    send(box, "p1", "p4")
    assert (box.table["sky"], box.moderator.outcome.soundscape.bed) == ("night", "lanterns")
    box.answer("Ada", "light")
    box.answer("Di", "snuff")
    box.wait_until(lambda: box.table["round"] == 2)
    assert box.table["heading"] == box.panel.title == "Lantern 2"
    assert (box.table["track"][0], box.panel.track[0]) == ({"size": 2, "state": "dark"}, (2, "dark"))
    assert box.table["track_details"]["strikes"] == {"count": 0, "limit": 5}
    assert box.table["track_details"]["past"] == [
        {
            "heading": "Lantern 1: dark, snuffed by 1",
            "text": "Ada named Ada and Di.",
            "details": ["Yes: Ada, Bo, Di and Ed.", "No: Cy."],
            "by": "p1",
            "picked": ["p1", "p4"],
            "ayes": ["p1", "p2", "p4", "p5"],
            "noes": ["p3"],
            "state": "dark",
        }
    ]


def test_the_phones_and_the_oled_show_each_flame_as_it_is_told_and_the_lantern_last():
    box = led_by_ada(narrated=True)

    def hear_out():
        box.finish_speech()
        box.wait_until(lambda: not box.table["beat"] or box.utterances[-1].number > table.speech.finished)

    table = box.moderator.table
    name(box, "Ada", "p1", "p4")
    hear_out()
    for guest in box.guests:
        box.answer(guest)
    while not box.prompt("Ada", "lantern"):
        hear_out()
    box.answer("Di", "snuff")
    box.answer("Ada", "light")
    seen, pictures = [], set()
    while box.table["round"] == 1:
        seen.append(
            (box.utterances[-1].cue, box.table["track_details"]["marks"], box.table["track"][0]["state"])
        )
        pictures.add(draw(box.panel, "", Timestamps(box.now)).image.tobytes())
        hear_out()
    assert seen == [
        (None, [None, None], None),
        ("flame", ["lit", None], None),
        ("snuff", ["lit", "dark"], None),
        ("lantern-dark", ["lit", "dark"], "dark"),
    ]
    assert len(pictures) == 4


def test_next_waits_a_minute_and_then_warns_and_has_to_be_held():
    box = led_by_ada()
    box.press(held=True)
    assert "too soon" in box.spoken[-1]
    box.press(held=True)
    assert (box.table["detail"], box.table["next"], ways_on(box)) == ("Ada leads", "Wait", [])
    box.wait(60)
    assert box.table["next"] == box.panel.next == "Pass the lead"
    box.press(held=True)
    assert (box.panel.notice, box.panel.hold) == ("The lead would pass, with no party named.", True)
    assert box.spoken[-1].startswith(f"{box.panel.notice} To go ahead, hold the big button")
    box.press()
    assert box.table["detail"] == "Ada leads"
    box.press(held=True)
    assert (box.table["detail"], ways_on(box)) == ("Bo leads", [])


@pytest.mark.parametrize("is_afar", [False, True], ids=["in the room", "all afar"])
def test_the_host_too_has_to_wait_and_to_warn_the_table_first(is_afar):
    box = led_by_ada(lambda: RemoteTable(5, game="lanterns")) if is_afar else led_by_ada()
    host, ahead = box.guests[0], f"next/{box.moderator.table.phase_id}"
    box.wait(60)
    with pytest.raises(Refusal):
        box.choose(ahead)
    box.choose(f"{ahead}/warn")
    (caption,) = [each for each in box.view(box.guests[1])["table"]["captions"] if "would pass" in each]
    assert ("big button" in caption, "confirm" in caption) == (not is_afar, True)
    box.wait(30)
    assert [item.id for item in ways_on(box, host)] == [f"{ahead}/warn"]
    box.choose(f"{ahead}/warn")
    (item,) = ways_on(box, host)
    assert (item.label, item.confirm.question) == (box.panel.next, box.panel.notice)
    box.choose(item.id)
    assert box.table["detail"] == "Bo leads"


def shared():
    return led_by_ada(lambda: SharedTable([3, 1, 1], "lanterns"))


def test_a_shared_phone_takes_the_party_on_its_cover_and_then_goes_only_to_its_members():
    box = shared()
    assert box.view("Ada")["you"] is None
    draft(box, "Ada", "p2")
    name(box, "Ada", "p2", "p4")
    box.pass_round()
    box.until_turns()
    assert (box.turn(), box.view("Ada")["cover"]["peeks"]) == ("Bo", [])
    box.open("Cy")
    assert "Lantern 1" in box.view("Ada")["cover"]["peeks"][0]["text"]


def test_skipping_a_turn_cannot_hurry_a_result():
    box = shared()
    name(box, "Ada", "p2", "p4")
    box.pass_round()
    box.until_turns().answer("Di", "light")
    box.do(commands.SkipTurn("Ada", "p2"))
    box.wait(300)
    assert (box.table["phase"], box.table["track"][0]["state"]) == ("vote", None)
    box.cut_short()
    box.wait_until(lambda: box.table["track"][0]["state"] == "lit")


def test_a_game_that_idles_within_one_round_is_paused():
    box = led_by_ada(talk_seconds=30)
    box.wait(100)
    draft(box, "Di", "p1")
    box.wait(100)
    assert not box.table["paused"]
    box.wait(100)
    assert box.table["paused"] and "for a while" in box.spoken[-1]


def test_a_bot_takes_a_leavers_place_and_does_not_keep_the_table_waiting():
    box = led_by_ada()
    box.do(commands.LeaveSeat("Ada"))
    box.press(held=True)
    assert (box.table["players"][0]["left"], box.table["players"][0]["bot"]) == (True, True)
    assert "A bot plays on for Ada." in box.spoken
    box.wait_until(lambda: box.table["phase"] == "vote", limit=10)
    box.play_out()
    assert "p1" not in box.table["winners"]


def test_bots_keep_the_reasons_for_their_votes_until_the_count_and_through_a_restart(tmp_path):
    box = led_by_ada(lambda: with_bots(tmp_path))
    name(box, "Ada", "p1", "p2")
    before = box.view("Ada")
    box.wait(30)
    assert box.view("Ada") == before
    box.restart()
    box.press()
    box.answer("Ada")
    bots = [player["name"] for player in box.table["players"] if player["bot"]]
    assert [said.partition(" says: ")[0] for said in box.spoken if " says: " in said] == bots


def with_bots(folder):
    box = Tabletop(1, "lanterns", folder=folder)
    box.choose("bots/4")
    return box


def test_the_host_builds_a_deck_and_may_take_out_its_last_special_card():
    box = Tabletop(7, "lanterns")
    box.do(commands.ChangeDeck("Ada", card="oracle", count=0))
    assert 'needs the card "Oracle"' in box.table["problem"]
    box.do(commands.ChangeDeck("Ada", card="stalker", count=0))
    assert box.table["lineup"] == "3 snuffers and 4 keepers"
    deck = box.do(commands.ReadDeck("Ada")).deck
    assert [card.id for card in deck.cards if not card.allowed] == ["snuffer", "keeper"]
    assert sum(side.share for side in deck.odds) == pytest.approx(1)


def test_nothing_shows_whether_a_leaver_had_voted():
    def heard(has_voted):
        box = led_by_ada()
        name(box, "Ada", "p2", "p3")
        if has_voted:
            box.answer("Bo", "yes")
        box.do(commands.LeaveSeat("Bo"))
        box.press(held=True)
        box.wait(30)
        box.give_awaited_answers()
        return box.spoken

    assert heard(True) == heard(False)
