"""Several players on one phone: the cover, PINs, turns, the show of hands, and one screen in the middle."""

import json

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.rules.refusals import Forbidden, Invalid, Refusal, TooFast
from engine.table.flows.covers import LAPSE_SECONDS
from engine.table.state import commands as c
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop

every_game = pytest.mark.parametrize("game", GAMES)


def act(box, key, prompt, choice):
    box.do(c.Act(key, prompt["id"], choice))


def in_call(box, called):
    box.wait_until(lambda: box.table["detail"] == called and box.view("Ada")["prompts"])
    return box.view("Ada")


def test_a_phone_with_one_seat_has_it_open_and_a_shared_one_rests_on_its_cover():
    box = SharedTable([2, 1])
    assert box.view("Cy")["phone"] == {"seats": [{"id": "p3", "name": "Cy"}], "open": "p3", "turn": None}
    view = box.view("Ada")
    assert (view["you"], view["phone"]["open"], len(view["phone"]["seats"])) == (None, None, 2)
    assert (box.open("Bo")["you"]["name"], view["cover"]["host"]) == ("Bo", True)
    with pytest.raises(Forbidden, match="not on this phone"):
        box.do(c.OpenSeat("Ada", "p3"))
    with pytest.raises(Refusal, match="Bo is taken"):
        box.do(c.Join("Ada", "bo", "unused", another=True))


@every_game
def test_the_deal_goes_round_each_phone_in_seat_order_and_phones_go_in_parallel(game):
    box = SharedTable([3, 2, 1], game)
    box.press()
    assert (box.turn("Ada"), box.turn("Di"), box.turn("Flo")) == ("Ada", "Di", None)
    assert "Ada and Di" in box.spoken[-1]
    assert box.open("Ada")["you"]["card"]
    box.answer("Ada")
    assert (box.view("Ada")["you"], box.turn()) == (None, "Ada")
    box.wait(4)
    assert (box.turn("Ada"), box.turn("Di"), "Bo" in box.spoken[-1]) == ("Bo", "Di", True)
    box.pass_round()
    assert box.table["phase"] != "deal"


def test_a_turn_that_is_over_before_the_narrator_gets_to_it_is_not_called():
    box = SharedTable([3, 1, 1])
    table, withdrawn = box.moderator.table, []
    table.box = replace(table.box, narrated=True)
    box.choose("deal")
    first = table.speech.queued
    box.open("Ada")
    box.wait(4)
    box.do(c.Act("Ada", box.view("Ada")["prompts"][0]["id"], "ready"))
    withdrawn += box.moderator.outcome.withdrawn
    assert box.turn("Ada") == "Bo" and withdrawn == [first]
    box.do(c.Spoken(first))
    assert "Bo" in box.table["captions"][-1] and "Ada" not in " ".join(box.table["captions"])


@every_game
def test_a_cover_shows_no_secret_and_no_prompt_can_be_answered_behind_it(game):
    box = SharedTable([6], game)
    box.press()
    prompt = box.open("Ada")["prompts"][0]
    box.cover()
    view = box.view("Ada")
    assert (view["you"], view["notes"], view["prompts"]) == (None, [], [])
    for command in (c.Act("Ada", prompt["id"], "ready"), c.ReadNotes("Ada"), c.LeaveSeat("Ada")):
        with pytest.raises(Refusal, match="covered"):
            box.do(command)


def test_a_seat_that_is_left_open_is_covered():
    box = SharedTable([5])
    box.press()
    box.open("Ada")
    box.wait(LAPSE_SECONDS)
    assert (box.view("Ada")["you"], box.turn()) == (None, "Ada")


def test_a_seat_stays_open_for_as_long_as_it_is_kept_so():
    box = SharedTable([5])
    box.press()
    box.open("Ada")
    for _ in range(3):
        box.wait(LAPSE_SECONDS - 1)
        box.do(c.KeepOpen("Ada"))
    assert box.view("Ada")["you"]["name"] == "Ada"


@every_game
@pytest.mark.parametrize("reading", [1, 7.9], ids=["within the turn", "after the turn"])
def test_a_keep_alive_that_crosses_got_it_opens_nothing_and_accuses_nobody(game, reading):
    box = SharedTable([6], game)
    box.press()
    box.open("Ada")
    box.wait(reading)
    box.answer("Ada")
    box.do(c.KeepOpen("Ada"))
    assert (box.view("Ada")["you"], box.view("Ada")["cover"]["peeks"]) == (None, [])


@every_game
def test_a_tap_for_a_turn_that_the_clock_has_just_ended_is_no_peek(game):
    box = SharedTable([3, 3], game).deal().until_turns()
    box.do(c.SkipTurn("Ada", "p1"))
    if box.waits_for_answers:
        box.cut_short()
    box.wait_until(lambda: box.turn() != "Bo")
    with pytest.raises(Refusal, match="turn has ended"):
        box.do(c.OpenSeat("Ada", "p2", in_turn=True))
    assert (box.view("Ada")["you"], box.view("Ada")["cover"]["peeks"]) == (None, [])


@every_game
@pytest.mark.parametrize("dealt", [False, True], ids=["at the deal", "in play"])
def test_a_pause_just_after_done_does_not_repeat_the_turn(game, dealt):
    box = SharedTable([3, 3], game)
    box.deal().until_turns() if dealt else box.press()
    box.open("Ada")
    box.finish_steps("Ada")
    box.cover()
    assert box.turn() == "Ada"
    box.choose("pause")
    box.choose("resume")
    assert box.turn() == "Bo"


@every_game
@pytest.mark.parametrize(
    ("answered", "done", "turn"), [(True, "p1", "Bo"), (True, None, "Ada"), (False, "p1", "Ada")]
)
def test_a_pause_that_covers_a_seat_ends_its_turn_only_if_done_was_on_its_way(game, answered, done, turn):
    box = SharedTable([3, 3], game).deal().until_turns()
    box.open("Ada")
    if answered:
        box.finish_steps("Ada")
    box.wait(box.view("Ada")["cover"]["least_seconds"])
    box.choose("pause")
    box.do(c.Cover("Ada", done))
    box.choose("resume")
    assert box.turn() == turn


@every_game
@pytest.mark.parametrize("is_opened_in_the_pause", [False, True])
def test_a_pause_within_a_turns_least_length_does_not_show_who_had_finished(game, is_opened_in_the_pause):
    def seen_by_the_table(has_finished):
        box = SharedTable([3, 3], game).deal().until_turns()
        least, seen = box.open("Ada")["cover"]["least_seconds"], []
        if has_finished:
            box.finish_steps("Ada")
        assert box.owes("Ada") != has_finished
        box.wait(least - 0.1)
        box.choose("pause")
        if is_opened_in_the_pause:
            box.open("Ada")
        box.wait(least)
        for command in (c.Cover("Ada", "p1" if has_finished else None), c.ChooseItem("Ada", "resume")):
            box.do(command)
            box.wait(least)
            seen.append((box.view("Ada"), box.view("Di"), box.panel, list(box.spoken)))
        return seen

    assert seen_by_the_table(True) == seen_by_the_table(False)


def test_a_peek_is_shown_on_the_cover_and_a_turn_is_not():
    box = SharedTable([5])
    box.press()
    box.open("Ada")
    box.open("Cy")
    box.cover()
    assert [peek["seat"] for peek in box.view("Ada")["cover"]["peeks"]] == ["p3"]


def with_pin(pin="1234", **options):
    box = SharedTable([5], **options)
    box.open("Bo")
    box.do(c.ChangeSeat("Ada", pin=pin))
    box.cover()
    return box


@pytest.mark.parametrize("typed", ["1234", " 12 34 ", "\uff11\uff12\uff13\uff14", "\u0661\u0662\u0663\u0664"])
def test_a_pin_opens_its_seat_however_it_is_typed(typed):
    box = with_pin()
    assert box.view("Ada")["cover"]["pins"] == ["p2"]
    assert box.open("Bo", typed)["you"]["name"] == "Bo"
    assert "1234" not in json.dumps(box.view("Ada"))


@pytest.mark.parametrize("pin", ["123", "12345", "abcd", "²²²²"])
def test_a_pin_is_four_digits(pin):
    with pytest.raises(Invalid, match="four digits"):
        with_pin(pin)


def test_a_pin_is_tried_at_a_limited_rate_and_the_right_one_costs_no_try():
    box = with_pin()
    for _ in range(10):
        box.open("Bo", "1234")
        box.cover()
    for guess in (None, "0000", "0001", "0002", "0003", "0004"):
        with pytest.raises(Forbidden, match="PIN"):
            box.open("Bo", guess)
    with pytest.raises(TooFast):
        box.open("Bo", "1234")
    box.wait(30)
    assert box.open("Bo", "1234")["you"]


def test_a_forgotten_pin_is_cleared_by_a_request():
    box = with_pin()
    box.do(c.Claim("Ada", "p2", "unused", ""))
    assert box.panel.notice == "Clear the PIN of Bo?"
    box.press(held=True)
    assert box.open("Bo")["you"]["name"] == "Bo"


@pytest.mark.parametrize("key", ["", "Flo"], ids=["to a phone of its own", "onto another's"])
def test_a_seat_moves_by_a_request_and_leaves_its_pin_and_its_neighbours_behind(key):
    box = with_pin()
    box.join("Flo")
    box.do(c.Claim(key, "p2", "new", ""))
    box.press(held=True)
    phone = key or "new"
    assert [seat["name"] for seat in box.view("Ada")["phone"]["seats"]] == ["Ada", "Cy", "Di", "Ed"]
    box.do(c.OpenSeat(phone, "p2"))
    assert box.view(phone)["you"]["name"] == "Bo"


def test_seats_pins_and_whose_turn_it_is_survive_a_kill(tmp_path):
    box = with_pin(folder=tmp_path)
    box.press()
    box.open("Ada")
    box.answer("Ada")
    box.wait(4)
    box.open("Bo", "1234")
    box.restart()
    box.press()
    assert (box.turn(), box.view("Ada")["you"], box.view("Ada")["cover"]["pins"]) == ("Bo", None, ["p2"])


def test_with_several_phones_of_which_some_are_shared_nights_are_quick_and_the_lobby_says_why():
    box = SharedTable([3, 2])
    assert (box.table["settings"]["night"], "shared" in box.table["advice"]) == ("quick", True)
    with pytest.raises(Refusal, match="not in the menu"):
        box.choose("settings/night/narrated")
    assert SharedTable([5]).table["settings"]["night"] == "narrated"


def test_when_a_seat_moves_onto_anothers_phone_in_mid_game_the_next_night_is_quick():
    box = Tabletop(7, day_seconds=60).deal().until_phase("day")
    box.do(c.Claim("Ada", box.seat("Bo"), "unused", ""))
    box.press(held=True)
    box.until_phase("night")
    assert (box.table["eyes_shut"], box.view("Ada")["phone"]["turn"] is not None) == (False, True)


def test_the_clock_is_that_of_the_phone_with_most_seats():
    alone = Tabletop(7, night="quick").deal().table["seconds_left"]
    assert SharedTable([4, 2, 1]).deal().until_turns().table["seconds_left"] == pytest.approx(
        4 * alone, abs=1
    )


def test_the_last_player_reads_their_result_before_the_night_ends():
    box = SharedTable([5], settings={"night": "quick"}).deal().until_turns()
    phase = box.moderator.table.phase_id
    for name in box.guests:
        box.wait_until(lambda: box.turn() == name)  # noqa: B023
        box.open(name)
        box.finish_steps("Ada")
        box.wait(8)
        assert box.view("Ada")["you"]["flash"] and box.moderator.table.phase_id == phase
        box.cover()
    assert box.moderator.table.phase_id != phase


@every_game
def test_a_player_who_is_not_there_is_skipped_in_the_open(game):
    box = SharedTable([3, 3], game, settings={"night": "quick"} if game == "at-night" else {})
    box.press()
    for _ in ("the deal", "the first turns of play"):
        box.until_turns()
        with pytest.raises(Refusal, match="not that player's turn"):
            box.do(c.SkipTurn("Ada", "p2"))
        box.do(c.SkipTurn("Ada", "p1"))
        assert (box.turn(), any("Ada" in line for line in box.spoken[-2:])) == ("Bo", True)
        box.wait_for_next()
        started = box.now
        box.pass_round()
        assert box.now - started < 40


@pytest.mark.parametrize("game", ["werewolf", "egghunt"])
def test_the_holder_enters_a_show_of_hands_on_the_cover(game):
    box = SharedTable([3, 4], game).deal()
    box.wait_until(lambda: box.view("Di")["prompts"] and box.table["phase"] == "day")
    prompts = box.view("Di")["prompts"]
    assert {prompt["kind"] for prompt in prompts} == {"vote"}
    for prompt in prompts[:2]:
        act(box, "Di", prompt, "p1")
    assert box.table["votes"] == {"p4": "p1", "p5": "p1"}


def test_two_players_on_one_phone_trade_eggs():
    box = SharedTable([2, 2, 2], "egghunt").deal()
    eggs = [box.open(name)["you"]["card"]["id"] for name in ("Bo", "Ada")]
    act(box, "Ada", box.prompt("Ada", "swap"), "p2")
    box.open("Bo")
    offer = box.prompt("Ada", "offer")
    act(box, "Ada", offer, offer["choices"][0]["id"])
    assert [box.open(name)["you"]["card"]["id"] for name in ("Ada", "Bo")] == eggs


def test_on_one_screen_the_narrator_calls_each_voter_by_name():
    box = SharedTable([6], "at-night").deal().until_turns()
    box.pass_round()
    calls = [name for line in box.spoken for name in box.guests if name in line]
    assert calls[:12] == 2 * box.guests


def test_on_one_screen_one_pick_stands_for_the_pack_and_nothing_names_a_seat():
    box = SharedTable([9]).deal()
    view = in_call(box, "Werewolves")
    (prompt,) = view["prompts"]
    assert (view["you"], view["phone"]["open"], view["phone"]["turn"], prompt["seat"]) == (None,) * 4
    assert not [name for name in box.guests if box.seat(name) in prompt["id"].split(".")]
    victim = box.holders("villager")[0]
    act(box, "Ada", prompt, box.seat(victim))
    assert len(box.holders("werewolf")) > 1
    assert not [choice for choice in box.view("Ada")["prompts"][0]["choices"] if "detail" in choice]
    with pytest.raises(Refusal, match="eyes are shut"):
        box.open("Bo")
    box.until_phase("day")
    assert [player["name"] for player in box.table["players"] if not player["alive"]] == [victim]
    assert box.view("Ada")["cover"]["peeks"] == []


def test_on_one_screen_the_seer_sees_a_vision_that_goes_with_the_call():
    box = SharedTable([7]).deal()
    act(box, "Ada", in_call(box, "Seer")["prompts"][0], box.seat(box.holders("werewolf")[0]))
    assert "is a werewolf" in box.view("Ada")["cover"]["flash"] and box.view("Ada")["prompts"]
    box.wait_until(lambda: box.table["detail"] != "Seer")
    assert box.view("Ada")["cover"]["flash"] is None


def test_on_one_screen_a_dead_roles_question_shows_for_the_full_call():
    box = SharedTable([9], settings={"day_seconds": 60}).deal()
    (seer,) = box.holders("seer")
    act(box, "Ada", in_call(box, "Werewolves")["prompts"][0], box.seat(seer))
    alive = in_call(box, "Seer")
    box.until_phase("day")
    dead = in_call(box, "Seer")
    assert dead["table"]["seconds_left"] == alive["table"]["seconds_left"]
    assert dead["prompts"][0]["title"] == alive["prompts"][0]["title"]
    act(box, "Ada", dead["prompts"][0], dead["prompts"][0]["choices"][0]["id"])
    assert box.view("Ada")["prompts"] == dead["prompts"]


def test_a_plan_that_is_reopened_just_before_a_power_cut_gets_its_turn_again(tmp_path):
    box = SharedTable([3, 3], "egghunt", folder=tmp_path).deal().until_turns()
    box.open("Ada")
    box.finish_steps("Ada")
    box.cover()
    box.wait_until(lambda: box.turn() == "Bo")
    box.open("Ada")
    box.do(c.Act("Ada", box.prompt("Ada", "reopen")["id"], "reopen"))
    box.restart()
    box.press()
    box.wait(5)
    assert box.turn() == "Ada"
