"""What goes wrong at parties, in every game. The faults that lie in a phone are in tests/browser."""

import json

import pytest
from msgspec.structs import replace

from engine.rules.refusals import Refusal
from engine.table.state.commands import Claim
from tests.engine.any_game import every_game, every_game_with, question, tap, until_ballot
from tests.engine.tabletop import Tabletop


def at_ballot(game, head_count=7, **settings):
    return until_ballot(Tabletop(head_count, game, **settings).deal())


def remove(box, name):
    box.choose(f"remove/{box.seat(name)}")
    box.press(held=True)


def living(box):
    return [player["name"] for player in box.table["players"] if player["alive"]]


def moment(box):
    return box.table["phase"], box.table["round"], box.table["detail"], box.table["beat"]


@every_game
def test_the_host_goes_home_and_the_box_passes_the_role_on(game):
    box = at_ballot(game)
    box.press("back")
    box.pick_on_box("Host", "Cy")
    assert [guest for guest in box.guests if box.view(guest)["you"]["host"]] == ["Cy"]
    box.pick_on_box("Remove a player", "Ada")
    box.press(held=True)
    box.press()
    assert box.view("Ada")["you"] is None
    assert not box.table["paused"]


@every_game
def test_the_host_leaves_and_the_role_passes_by_itself(game):
    box = at_ballot(game)
    remove(box, "Ada")
    assert box.view("Bo")["you"]["host"]


@every_game
def test_nobody_is_unseated_for_being_offline(game):
    box = at_ballot(game)
    seat = box.seat("Bo")
    box.wait(600)
    assert box.view("Bo")["you"]["id"] == seat


@every_game
def test_a_dead_battery_gets_its_seat_back_when_next_is_held(game):
    box = at_ballot(game)
    before = box.view("Bo")["you"]
    box.do(Claim("", before["id"], "borrowed", "10.0.0.7"))
    assert "seat of Bo" in box.spoken[-1]
    assert (box.panel.hold, box.view("borrowed")["you"]) == (True, None)
    box.press(held=True)
    assert box.view("borrowed")["you"] == before
    assert box.view("Bo")["you"] is None
    with pytest.raises(Refusal, match="no seat"):
        box.do(replace(tap(box, "borrowed"), key="Bo"))


@every_game
def test_removing_the_only_player_who_owes_a_choice_ends_the_phase(game):
    box = Tabletop(7, game)
    box.press()
    for guest in box.guests[:-1]:
        box.answer(guest)
    remove(box, "Gus")
    assert box.table["phase"] != "deal"


@pytest.mark.parametrize(
    ("game", "settings"), [("werewolf", {"night": "quick"}), ("at-night", {}), ("egghunt", {})]
)
def test_a_phase_that_everyone_answers_waits_for_the_right_people(game, settings):
    def all_but_two_have_answered():
        box = Tabletop(7, game, **settings).deal().until_phase("vote" if game == "at-night" else "night")
        harmless = [guest for guest in box.guests[1:] if guest not in box.holders("thief")]
        for guest in set(box.guests) - {harmless[0]}:
            box.finish_turn(guest, avoid=harmless)
        return box, moment(box), *harmless[:2]

    box, asked, slow, quick = all_but_two_have_answered()
    remove(box, quick)
    assert moment(box) == asked
    box, asked, slow, quick = all_but_two_have_answered()
    remove(box, slow)
    assert moment(box) != asked


@every_game_with("open_votes", "deaths")
def test_a_removed_players_votes_are_dropped_and_the_majority_is_worked_out_again(game):
    box = at_ballot(game, 8)
    target = next(guest for guest in box.guests[1:] if guest not in box.holders("hardboiled"))
    *voters, leaver, mourner, _ = [guest for guest in box.guests if guest != target]
    for voter in voters:
        box.vote(voter, target)
    box.vote(leaver, mourner)
    box.vote(mourner, leaver)
    assert (box.table["phase"], box.table["majority"], len(box.table["votes"])) == ("day", 5, 6)
    remove(box, leaver)
    box.wait_until(lambda: not {target, leaver} & set(living(box)), limit=10)


@pytest.mark.parametrize("game", ["werewolf", "at-night"])
def test_a_night_lasts_as_long_whoever_answers_and_shows_no_waiting_list(game):
    def night(answering):
        box = Tabletop(7, game).deal()
        box.wait_until(lambda: box.table.get("eyes_shut"))
        seen = []
        while box.table["eyes_shut"]:
            for guest in box.guests if answering else ():
                if box.view(guest)["prompts"]:
                    box.answer(guest)
            seen.append((box.now, box.table, box.panel))
            box.wait(0.5)
        return seen

    assert night(answering=True) == night(answering=False)


@every_game_with("deaths")
def test_the_dead_and_the_seatless_see_nobodys_card(game):
    box = Tabletop(9, game).deal()
    box.wait_until(lambda: box.prompt("Ada", "vote"))
    victim = next(
        guest for guest in box.guests[1:] if guest not in box.holders("thief") + box.holders("hardboiled")
    )
    for voter in box.guests:
        if voter != victim and box.prompt(voter, "vote"):
            box.vote(voter, victim)
        elif game == "at-night":
            box.vote(voter, "Ada")
    box.wait_until(lambda: victim not in living(box))
    cards = {card["id"] for guest in living(box) if (card := box.view(guest)["you"]["card"])}
    for key in (victim, "stranger"):
        view = box.view(key)
        own = ((view["you"] or {}).get("card") or {}).get("id")
        del view["table"]["game"], view["table"]["settings"]
        assert not [card for card in cards - {own} if f'"{card}"' in json.dumps(view)]


@every_game_with("deaths", "nights", "many_rounds")
def test_five_players_tie_with_one_vote_each(game):
    box = at_ballot(game, 5)
    for voter, target in zip(box.guests, box.guests[1:] + box.guests[:1], strict=True):
        box.vote(voter, target)
    if game != "at-night":
        box.press()
        box.press()
    box.wait_until(lambda: box.table["phase"] == "night")
    assert len(living(box)) == 5
    assert any(word in " ".join(box.spoken) for word in (" tie", "majority"))


@every_game
def test_next_can_always_end_the_day_and_the_oled_says_how(game):
    box = at_ballot(game)
    box.do(tap(box, "Ada", box.seat("Bo")))
    box.do(tap(box, "Bo", box.seat("Ada")))
    asked = moment(box)
    box.wait_for_next()
    label, must_hold = box.panel.next, box.moderator.table.phase.next.must_hold
    assert label not in ("", "Wait")
    box.press()
    assert (moment(box), box.panel.next, box.panel.hold) == (
        asked,
        label if must_hold else "Press again",
        must_hold,
    )
    assert box.spoken[-1].startswith(box.panel.notice) if must_hold else box.spoken[-1] == box.panel.notice
    box.press(held=must_hold)
    assert moment(box) != asked


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "\u2800", "\t\n", "\u0301"])
def test_an_invisible_name_is_refused_with_the_reason(name):
    with pytest.raises(Refusal, match="visible character"):
        Tabletop().join(name, "key")


def test_a_name_in_other_spacing_and_case_is_taken():
    box = Tabletop()
    box.join("Sam")
    with pytest.raises(Refusal, match="Sam is taken"):
        box.join(" sam ")


@every_game
def test_unusual_names_work_and_stay_text(game):
    box = Tabletop(1, game)
    names = ["Zoë", "李明", "O'Neil", "Max 🐺", "<b>Al</b>", "{player:name} %s", "x" * 20]
    for name in names:
        box.join(name)
        assert name in box.spoken[-1]
    plain = ("Zoë", "李明", "O'Neil", "Max", "<b>Al</b>", "{player:name} %s", "x" * 20)
    assert box.panel.names[1:] == plain
    assert all(name in said.parts for name, said in zip(plain, box.utterances[-7:], strict=True))
    box.press()
    assert [player["name"] for player in box.table["players"]][1:] == names


@every_game_with("nights")
def test_the_box_sends_seconds_and_never_a_date(game):
    box = Tabletop(7, game).deal()
    box.wait_until(lambda: box.table["seconds_left"] > 2)
    first = box.table["seconds_left"]
    box.wait(2)
    assert (box.table["seconds_left"], box.table["clock_speed"]) == (first - 2, 1)


@every_game
def test_a_double_tap_counts_once(game):
    box = at_ballot(game)
    vote = tap(box, "Ada", box.seat("Bo"))
    box.do(vote)
    once = [box.view(guest) for guest in box.guests]
    box.attempt(vote)
    assert [box.view(guest) for guest in box.guests] == once


@every_game
def test_a_late_tap_never_lands_on_the_next_question(game):
    box = at_ballot(game)
    vote = tap(box, "Ada", box.seat("Bo"))
    if box.moderator.table.game.traits.many_rounds:
        box.cut_short()
        assert question(until_ballot(box), "Ada")["id"] != vote.prompt
        with pytest.raises(Refusal, match="closed"):
            box.do(vote)
    box.end_game()
    until_ballot(box.deal())
    with pytest.raises(Refusal, match="closed"):
        box.do(vote)


@every_game
def test_a_hammered_button_advances_one_phase(game):
    box = Tabletop(7, game)
    for _ in range(50):
        box.press(after=0.2)
    assert box.table["phase"] == "deal"


@every_game
def test_a_hammered_button_drops_no_vote(game):
    box = at_ballot(game)
    asked = moment(box)
    box.wait(1)
    for _ in range(50):
        box.press(after=0.3)
    assert moment(box) == asked


@pytest.mark.parametrize("game", ["werewolf", "at-night"])
def test_no_press_skips_or_stretches_a_secret_call(game):
    def dawn(*presses):
        box = Tabletop(7, game).deal()
        box.wait_until(lambda: box.table.get("eyes_shut"))
        while box.table["eyes_shut"]:
            for button, held in presses:
                box.press(button, held=held, after=0)
            box.wait(0.75)
        return box.now

    assert dawn(("next", False), ("next", True), ("select", True)) == dawn()


@every_game
def test_a_friend_who_arrives_mid_game_watches_and_plays_the_next(game):
    box = at_ballot(game)
    box.join("Late")
    view = box.view("Late")
    assert (view["you"]["card"], view["prompts"], view["table"]) == (None, [], box.table)
    assert "seat in the next" in view["you"]["hint"]
    box.end_game()
    box.press()
    assert box.view("Late")["you"]["card"]


@pytest.mark.parametrize(
    ("game", "settings"), [("werewolf", {"seer": 0}), ("at-night", {"day_seconds": 60}), ("egghunt", {})]
)
def test_a_rematch_is_two_presses_and_keeps_seats_and_settings(game, settings):
    box = Tabletop(1, game, **settings)
    box.choose("bots/5")
    before = box.deal().table
    box.play_out()
    box.press()
    box.press()
    assert box.table["phase"] == "deal"
    assert box.table["settings"] == before["settings"]
    assert [player["id"] for player in box.table["players"]] == [player["id"] for player in before["players"]]
