from unittest.mock import patch

import pytest

from engine.games import GAMES
from engine.rules.options import Lineup
from engine.rules.refusals import Forbidden, Invalid, Refusal
from engine.simulation.odds import Odds
from engine.table.seats.seating import MAX_SEATS
from engine.table.state import commands as c
from engine.views.guide import guide_view
from engine.wording.lines import Line
from tests.engine.tabletop import Tabletop


def names(box):
    return [player["name"] for player in box.table["players"]]


def test_the_first_guest_is_the_host_and_each_is_greeted_by_name():
    box = Tabletop(3)
    assert [box.view(guest)["you"]["host"] for guest in box.guests] == [True, False, False]
    assert all(guest in line for guest, line in zip(box.guests, box.spoken[-3:], strict=True))


def test_joining_again_from_the_same_phone_takes_no_second_seat():
    box = Tabletop(1)
    assert box.do(c.Join("Ada", " ada", "another")) is False
    with pytest.raises(Refusal, match="already has a seat, as Ada"):
        box.do(c.Join("Ada", "Eve", "another"))
    assert names(box) == ["Ada"]


def test_a_guest_renames_sits_out_and_leaves():
    box = Tabletop(6)
    with pytest.raises(Refusal, match="Cy is taken"):
        box.do(c.ChangeSeat("Bo", name="CY"))
    box.do(c.ChangeSeat("Bo", name="Bob"))
    box.do(c.ChangeSeat("Cy", sitting_out=True))
    box.do(c.LeaveSeat("Di"))
    box.press()
    assert names(box) == ["Ada", "Bob", "Ed", "Flo"]
    assert [watcher["name"] for watcher in box.table["watchers"]] == ["Cy"]
    with pytest.raises(Refusal, match="only in the lobby"):
        box.do(c.ChangeSeat("Bo", name="Ed2"))


def test_a_respelt_name_changes_only_what_is_said():
    box = Tabletop()
    box.join("Siobhán")
    box.do(c.ChangeSeat("Siobhán", say_as="Shivawn"))
    assert "Shivawn" in box.utterances[-1].parts
    assert "Siobhán" in box.spoken[-1]
    assert (box.moderator.outcome.soundscape.names, box.panel.names) == (("Shivawn",), ("Siobhán",))


@pytest.mark.parametrize(
    "command", [c.Setup("Bo", "werewolf"), c.ChooseItem("Bo", "deal"), c.ReadMenu("Bo"), c.ReadMenu("")]
)
def test_settings_are_the_hosts(command):
    with pytest.raises(Forbidden):
        Tabletop(5).do(command)


def test_settings_left_out_return_to_their_defaults():
    box = Tabletop(7, seer=0)
    box.do(c.Setup("Ada", "werewolf", {"reveal": True}))
    assert (box.table["settings"]["seer"], box.table["settings"]["reveal"]) == (1, True)


@pytest.mark.parametrize(
    ("game", "settings", "advice"),
    [
        ("chess", {}, " and ".join(", ".join(GAMES).rsplit(", ", 1))),
        ("werewolf", {"wolves": 2}, "werewolves, doctor, seer"),
        ("werewolf", {"doctor": 2}, "0 and 1"),
        ("werewolf", {"night": "long"}, "narrated, brisk and quick"),
        ("werewolf", {"day_seconds": -1}, "120"),
    ],
)
def test_a_wrong_setup_lists_what_is_valid(game, settings, advice):
    with pytest.raises(Invalid, match=advice):
        Tabletop(5).do(c.Setup("Ada", game, settings))


def test_a_deck_is_checked_when_it_is_chosen_and_again_at_the_deal():
    with pytest.raises(Refusal, match="won already"):
        Tabletop(4, werewolves=2)
    box = Tabletop(5, werewolves=2)
    box.do(c.LeaveSeat("Ed"))
    box.press()
    assert (box.table["phase"], box.panel.detail) == ("lobby", "Check settings")
    assert box.spoken[-1] == box.table["problem"]


@pytest.mark.parametrize(
    ("head_count", "game", "problem"), [(2, "werewolf", "Add 2 more"), (12, "at-night", "2 must sit out")]
)
def test_the_lobby_says_why_it_cannot_deal(head_count, game, problem):
    box = Tabletop(head_count, game)
    assert problem in box.table["problem"]
    with pytest.raises(Refusal, match=problem):
        box.choose("deal")


def test_the_lobby_suggests_a_day_clock_from_ten_players():
    assert Tabletop(9).table["advice"] is None
    assert "day clock" in Tabletop(10).table["advice"]
    assert Tabletop(10, day_seconds=180).table["advice"] is None


def test_a_locked_table_admits_nobody():
    box = Tabletop(2)
    box.choose("lock/true")
    with pytest.raises(Refusal, match="locked"):
        box.join("Eve")
    box.choose("lock/false")
    box.join("Eve")
    assert names(box) == ["Ada", "Bo", "Eve"]


def test_a_flooded_lobby_is_mended_in_one_choice_and_never_keeps_the_narrator_talking():
    box = Tabletop(5)
    for number in range(MAX_SEATS - 5):
        box.join(f"Prank {number}")
    with pytest.raises(Refusal, match="full"):
        box.join("One more")
    assert len(box.utterances) == 31
    box.choose(f"remove_after/{box.seat('Ed')}")
    assert (names(box), box.table["locked"]) == (box.guests, True)


def test_new_party_clears_the_seats():
    box = Tabletop(5, seer=0)
    box.choose("new_party/yes")
    assert (names(box), box.view("Ada")["you"], box.table["settings"]["seer"]) == ([], None, 1)


def test_a_party_that_comes_back_after_a_restart_keeps_all_it_had(tmp_path):
    box = Tabletop(4, folder=tmp_path, seer=0)
    for item in ("bots/2", "lock/true", "volume/3"):
        box.choose(item)
    before = box.table
    box.restart()
    for guest in reversed(box.guests):
        box.do(c.Seen(guest))
    assert [box.table[key] for key in ("players", "settings", "locked")] == [
        before[key] for key in ("players", "settings", "locked")
    ]
    assert box.moderator.outcome.soundscape.volume == 3


def test_the_scoreboard_counts_games_survives_a_restart_and_can_be_cleared(tmp_path):
    box = Tabletop(1, folder=tmp_path)
    box.choose("bots/5")
    box.deal().play_out()
    winners = box.table["winners"]
    box.restart()
    box.do(c.Seen("Ada"))
    assert {row["id"]: (row["wins"], row["games"]) for row in box.table["scores"]} == {
        player["id"]: (int(player["id"] in winners), 1) for player in box.table["players"]
    }
    box.choose("to_lobby")
    box.choose("clear_scores/yes")
    assert box.table["scores"] == []


def test_coaching_stops_once_everyone_knows_the_game():
    def coached():
        box.press()
        return any("voting out every werewolf" in line for line in box.spoken)

    def finish():
        box.press()
        box.press()
        box.play_out()
        box.press()

    box = Tabletop(1)
    box.choose("bots/5")
    assert coached()
    finish()
    assert not coached()
    finish()
    box.join("Newcomer")
    box.join("Another")
    assert coached()


def test_odds_show_only_for_the_deck_that_they_were_worked_out_for():
    box = Tabletop(7)
    odds = Odds((("village", 0.25), ("werewolves", 0.75)), 20, True, 300)
    box.do(c.OddsKnown(box.moderator.outcome.odds_question, odds))
    assert box.panel.odds.sides == (("Village", 0.25), ("Wolves", 0.75))
    assert box.do(c.ReadOdds("Ada")).odds.lopsided
    box.join("Hal")
    assert (box.panel.odds, box.do(c.ReadOdds("Ada")).odds) == (None, None)


def menu_items(items):
    return [each for item in items for each in (item, *menu_items(item.items))]


def test_the_menu_says_which_items_need_confirming():
    box = Tabletop(5)
    asked = {item.id: item.confirm for item in menu_items(box.do(c.ReadMenu("Ada")).items) if item.confirm}
    assert {item.split("/")[0] for item in asked} == {
        "remove_seat",
        "remove_after",
        "clear_scores",
        "new_party",
    }
    assert "Bo" in asked["remove_seat/p2"].question
    in_play = menu_items(box.deal().do(c.ReadMenu("Ada")).items)
    assert {item.id.split("/")[0] for item in in_play if item.confirm} == {"remove", "end_game"}


@pytest.mark.slow
def test_whatever_changes_the_hosts_menu_changes_the_table_so_that_a_page_knows_to_fetch_it():
    def unspoken(table):
        return {key: value for key, value in table.items() if key not in ("captions", "log_length")}

    for item in menu_items(Tabletop(5).do(c.ReadMenu("Ada")).items):
        box = Tabletop(5)
        menu, table = box.do(c.ReadMenu("Ada")), box.table
        box.attempt(c.ChooseItem("Ada", item.id))
        assert box.attempt(c.ReadMenu("Ada")) == menu or unspoken(box.table) != unspoken(table), item.id


def test_a_prompt_names_its_seat_and_no_other_phone_can_answer_it():
    box = Tabletop(5).deal().until_phase("day")
    prompt = box.prompt("Bo", "vote")
    assert prompt["seat"] == box.seat("Bo") and prompt["id"] != box.prompt("Cy", "vote")["id"]
    with pytest.raises(Refusal, match="closed"):
        box.do(c.Act("Cy", prompt["id"], box.seat("Ada")))


def test_the_guide_describes_the_game_as_this_table_has_set_it():
    def cards(box):
        guide = guide_view(box.moderator.outcome.snapshot, "werewolf", "en")
        return [card.id for card in guide.cards if card.facts != ["Not in this game"]]

    assert "doctor" in cards(Tabletop(5))
    assert "doctor" not in cards(Tabletop(5, doctor=0).deal())


def test_a_setting_that_the_box_refuses_is_shown_and_said():
    box = Tabletop(4)
    box.press("select")
    box.pick_on_box("Settings", "More")
    with patch.object(type(GAMES["werewolf"]), "lineup", refuse_without_seer):
        box.pick_on_box("Seer", "Off")
        assert box.panel.notice == box.spoken[-1] == "That is not one of the choices."
        box.press()
    assert (box.panel.notice, box.table["settings"]["seer"], box.panel.menu.title) == ("", 1, "Seer")


def refuse_without_seer(game, settings, head_count):
    if not settings.seer:
        raise Refusal("table.refuse.not_a_choice")
    return Lineup(Line("table.player", {"player": "p1"}))


def test_one_bad_setting_does_not_block_the_others():
    box = Tabletop(5, werewolves=2)
    box.do(c.LeaveSeat("Ed"))
    box.choose("settings/night/quick")
    assert box.table["settings"]["night"] == "quick" and box.table["problem"]


def test_the_oled_shows_the_lock():
    box = Tabletop(2)
    box.choose("lock/true")
    assert box.panel.locked
