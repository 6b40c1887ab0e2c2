"""The box knows its regulars, and nothing but a welcome follows from that."""

import shutil
from pathlib import Path

import pytest

from engine.rules.refusals import Refusal
from engine.table.state import commands
from tests.engine.club import next_week, play_a_game
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop

FIVE = NAMES[:5]


@pytest.fixture
def club(tmp_path):
    """Five have played one game, and the narrator calls Bo "Beau"."""
    box = Tabletop(5, "at-night", folder=tmp_path)
    box.do(commands.ChangeSeat("Bo", say_as="Beau"))
    play_a_game(box)
    return box


def person(box, key):
    return box.moderator.table.party.seats[box.seat(key)].person


def test_nobody_is_a_regular_on_their_first_evening_even_after_leaving_and_coming_back(club):
    before = person(club, "Bo")
    club.do(commands.LeaveSeat("Bo"))
    assert club.view("Bo")["offered"] == ["Bo"]
    club.join("Bo")
    assert (club.view("Bo")["you"]["regular"], person(club, "Bo")) == (False, before)


def test_a_known_name_is_welcomed_back_on_any_phone_and_is_said_as_before(club):
    next_week(club, "Ada", " bO ", "Zed", keys=["Ada", "new phone", "Zed"])
    assert [club.view(key)["you"]["regular"] for key in club.guests] == [True, True, False]
    greetings = [entry.line.key for entry in club.moderator.table.evening.log if entry.names]
    assert greetings == ["club.say.welcome_back_host", "club.say.welcome_back", "table.say.welcome"]
    assert "Beau" in club.utterances[-2].parts
    assert [each["name"] for each in club.view("new phone")["welcomed"]] == ["Bo"]


def test_a_browser_is_offered_its_own_names_and_nobody_elses(club):
    club.do(commands.Join("Ada", "Zed", "unused", another=True))
    club.choose("deal")
    next_week(club, "Yan")
    assert [club.view(key)["offered"] for key in ("Ada", "Bo", "Yan", "stranger", "")] == [
        ["Ada", "Zed"], ["Bo"], [], [], [],
    ]  # fmt: skip
    club.do(commands.Join("Ada", "Ada", "Ada"))
    club.join("Bo", "another Bo")
    assert (club.view("Ada")["offered"], club.view("Bo")["offered"]) == (["Zed"], [])


@pytest.mark.parametrize(("newcomer", "is_coached"), [((), False), (("Zed",), True)])
def test_teaching_follows_the_person(club, newcomer, is_coached):
    names = [*FIVE, *newcomer]
    next_week(club, *names, keys=[f"new {name}" for name in names])
    club.choose("game/at-night")
    club.choose("deal")
    assert club.moderator.table.match.state.occasion.coaches("short") == is_coached


def test_a_different_bo_starts_afresh_and_each_is_known_again_afterwards(club):
    first = person(club, "Bo")
    next_week(club, *FIVE, keys=["Ada", "second Bo", *FIVE[2:]])
    club.do(commands.BeDifferent("second Bo"))
    you = club.view("second Bo")["you"]
    assert (you["regular"], you["say_as"], club.view("second Bo")["welcomed"]) == (False, "", [])
    play_a_game(club)
    second = person(club, "second Bo")
    assert second not in ("", first)
    assert club.moderator.table.records.people[first].games == 1
    for key, expected in (("Bo", first), ("second Bo", second), ("a third phone", first)):
        assert person(next_week(club, "Zed", "Bo", keys=[f"Zed with {key}", key]), key) == expected
    club.do(commands.BeDifferent("a third phone"))
    assert [each["name"] for each in club.view("a third phone")["welcomed"]] == ["Bo (2)"]


def test_nobody_can_change_who_they_are_in_mid_game_or_speak_for_another_phone(club):
    next_week(club, *FIVE)
    with pytest.raises(Refusal, match="not on this phone"):
        club.do(commands.BeDifferent("Ada", club.seat("Bo")))
    club.choose("deal")
    with pytest.raises(Refusal, match="between games"):
        club.do(commands.BeDifferent("Bo"))


def test_a_regulars_name_brings_neither_their_pin_nor_the_hosting_nor_their_old_evening(club):
    club.do(commands.ChangeSeat("Ada", pin="1234"))
    next_week(club, "Zed", "Ada", keys=["Zed", "impostor"])
    assert (club.view("impostor")["you"]["host"], club.view("impostor")["put_away"]) == (False, None)
    assert club.moderator.table.party.seats[club.seat("impostor")].pin == ""


@pytest.mark.parametrize(("key", "kept"), [("Bo", "Robert"), ("impostor", "Bo")])
def test_only_a_browser_that_has_played_as_someone_can_rename_their_record(club, key, kept):
    bo = person(club, "Bo")
    next_week(club, *FIVE, keys=["Ada", key, *FIVE[2:]])
    club.do(commands.ChangeSeat(key, name="Robert"))
    club.choose("deal")
    assert club.moderator.table.records.people[bo].name == kept


def test_mending_a_mistyped_name_finds_the_regular(club):
    next_week(club, "Boo")
    club.do(commands.ChangeSeat("Boo", name="Bo"))
    assert (club.view("Boo")["you"]["regular"], club.view("Boo")["you"]["say_as"]) == (True, "Beau")


def test_a_respelling_that_sounds_like_tonights_guest_is_not_brought_back(club):
    next_week(club, "Zed")
    club.do(commands.ChangeSeat("Zed", say_as="Beau"))
    club.join("Bo")
    assert (club.view("Bo")["you"]["regular"], club.view("Bo")["you"]["say_as"]) == (True, "")


def test_the_seats_of_format_2_become_regulars(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "saved" / "version-2" / "werewolf.db", tmp_path / "duskbox.db")
    box = Tabletop(folder=tmp_path)
    box.join("Ada", "new phone")
    assert (box.view("new phone")["you"]["regular"], box.view("Bo")["offered"]) == (True, ["Bo"])
