"""Everyone has an animal and a colour, and no two at a table look alike."""

import json
import shutil
from pathlib import Path
from random import Random

import msgspec
import pytest

from engine.rules.refusals import Refusal
from engine.table.state import commands
from engine.table.state.emblems import ANIMALS, COLOURS
from engine.views.emblems import emblem_names
from engine.wording.languages import LANGUAGES
from tests.engine.club import be_forgotten, next_week, play_a_game
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop

SAVED = Path(__file__).parents[2] / "saved"
FIVE = NAMES[:5]


def worn(box, key):
    return box.table["emblems"][box.seat(key)]


def free_animal(box):
    return next(each for each in ANIMALS if each not in {e["animal"] for e in box.table["emblems"].values()})


def assert_all_differ(table):
    emblems = [table["emblems"][seat["id"]] for seat in (*table["players"], *table["watchers"])]
    assert len({(each["animal"], each.get("number")) for each in emblems}) == len(emblems)


@pytest.fixture
def club(tmp_path):
    """Five have played one game, and Bo has chosen since."""
    box = Tabletop(5, "at-night", folder=tmp_path)
    play_a_game(box)
    box.do(commands.ChooseEmblem("Bo", free_animal(box), "teal"))
    return box


def test_no_two_share_an_animal_whoever_comes_goes_or_chooses():
    box, dice = Tabletop(1), Random(0)
    for step in range(150):
        guest = dice.choice(box.guests)
        if step % 5 == 0:
            box.guests.append(NAMES[step // 5 % 20] + str(step))
            box.join(box.guests[-1])
        elif step % 15 == 1 and guest != box.guests[0]:
            box.guests.remove(guest)
            box.do(commands.LeaveSeat(guest))
        elif step % 10 == 2:
            box.choose(f"bots/{dice.randrange(4)}")
        else:
            box.attempt(commands.ChooseEmblem(guest, dice.choice(ANIMALS), dice.choice(COLOURS)))
        assert_all_differ(box.table)
        assert len(box.table["emblems"]) == len(box.table["players"])


def test_only_past_the_last_animal_does_one_come_again_and_then_with_a_number():
    box = Tabletop()
    for number in range(len(ANIMALS) + 1):
        assert not any("number" in each for each in box.table["emblems"].values())
        box.join(f"Guest {number}")
    assert worn(box, f"Guest {len(ANIMALS)}")["number"] == 2
    assert_all_differ(box.table)


def test_a_guests_animal_is_refused_and_a_bots_is_given_up():
    box = Tabletop(2)
    box.choose("bots/1")
    before, bots = worn(box, "Bo"), box.table["emblems"]["p3"]["animal"]
    with pytest.raises(Refusal, match="Ada has that animal"):
        box.do(commands.ChooseEmblem("Bo", worn(box, "Ada")["animal"], "red"))
    assert worn(box, "Bo") == before
    box.do(commands.ChooseEmblem("Bo", bots))
    assert worn(box, "Bo") == before | {"animal": bots}
    assert_all_differ(box.table)


def test_nothing_changes_in_mid_game_for_a_player_a_watcher_or_a_leaver():
    box = Tabletop(6).deal()
    dealt = box.table["emblems"]
    box.join("Late")
    for key in ("Bo", "Late"):
        with pytest.raises(Refusal, match="between games"):
            box.do(commands.ChooseEmblem(key, colour="red"))
    box.until_phase("day").do(commands.LeaveSeat("Bo"))
    box.press(held=True)
    assert box.view("Bo")["you"] is None
    assert box.table["emblems"] == dealt | {box.seat("Late"): worn(box, "Late")}
    assert_all_differ(box.table)


def test_a_regular_has_theirs_next_month_on_any_phone_and_in_the_standings(club):
    before = [worn(club, name) for name in FIVE]
    next_week(club, *FIVE[::-1], keys=[f"new {name}" for name in FIVE[::-1]])
    assert [worn(club, f"new {name}") for name in FIVE] == before
    club.do(commands.LeaveSeat("new Ada"))
    assert club.view("Ada")["offered_emblems"] == {"Ada": before[0]}
    permit = club.do(commands.ReadHistory("new Bo"))
    assert msgspec.to_builtins(permit.emblem_of(permit.own[0])) == before[1]


def test_of_two_regulars_with_one_animal_the_later_borrows_another_and_keeps_their_own(club):
    own = worn(club, "Bo")
    next_week(club, "Ada")
    club.do(commands.ChooseEmblem("Ada", own["animal"], "red"))
    next_week(club, *FIVE)
    assert worn(club, "Ada") == own | {"colour": "red"}
    assert worn(club, "Bo")["animal"] != own["animal"] and worn(club, "Bo")["colour"] == "teal"
    assert club.table["own_emblems"][club.seat("Bo")] == own
    club.do(commands.ChooseEmblem("Bo", colour="pink"))
    play_a_game(club)
    club.do(commands.LeaveSeat("Ada"))
    assert worn(club, "Bo") == own | {"colour": "pink"}
    next_week(club, "Ada")
    assert worn(club, "Ada") == own | {"colour": "red"}


def test_typing_a_regulars_name_does_not_change_their_emblem(club):
    own = worn(club, "Bo")
    next_week(club, "Bo", keys=["a stranger"])
    club.do(commands.ChooseEmblem("a stranger", free_animal(club), "red"))
    next_week(club, "Bo", keys=["a namesake"])
    assert worn(club, "a namesake") == own
    club.do(commands.BeDifferent("a namesake"))
    assert worn(club, "a namesake")["animal"] != own["animal"]


def test_it_is_forgotten_with_its_person(club):
    animal = worn(club, "Bo")["animal"].encode()
    next_week(club, *FIVE)
    assert animal in msgspec.json.encode(club.moderator.table.records)
    be_forgotten(club, "Bo")
    assert b'"animal":"%b"' % animal not in msgspec.json.encode(club.moderator.table.records)


@pytest.mark.parametrize("version", [1, 2])
def test_seats_and_people_of_older_formats_get_one_and_keep_it(tmp_path, version):
    shutil.copy(SAVED / f"version-{version}" / "werewolf.db", tmp_path / "duskbox.db")
    box = Tabletop(folder=tmp_path)
    table = json.loads(box.moderator.outcome.snapshot.whole_table().table)
    assert len(table["players"]) >= 5
    assert_all_differ(table)
    assert all(person.emblem for person in box.moderator.table.records.people.values())
    box.restart()
    assert msgspec.to_builtins(box.moderator.table.party.emblems) == table["emblems"]


def test_each_name_in_a_sentence_is_marked_for_its_reader_alone_and_typed_text_is_not():
    box = Tabletop(0)
    box.guests = ["🦊 Ada", "pack", "Your", *NAMES[3:9]]
    for name in box.guests:
        box.join(name)
    box.deal().until_phase("day")
    names = {player["id"]: player["name"] for player in box.table["players"]}
    wolf, mate = box.holders("werewolf")[:2]
    view = box.view(wolf)
    (pack,) = [
        fact
        for fact in (*view["you"]["card"]["facts"], *view["you"]["facts"])
        if mate in fact and fact in view["mentions"]
    ]
    assert box.seat(mate) in [seat for _, _, seat in view["mentions"][pack]]
    for sentence, found in (view["mentions"] | view["table"]["mentions"]).items():
        assert [sentence[start:end] for start, end, _ in found] == [names[seat] for _, _, seat in found]
    assert pack not in json.dumps(box.view(box.holders("villager")[0]), ensure_ascii=False)


def test_a_note_keeps_its_marks_when_the_view_changes_around_it():
    box = Tabletop(7).deal()
    (seer,) = box.holders("seer")
    box.wait_until(lambda: box.prompt(seer, "see"))
    seen = box.prompt(seer, "see")["choices"][0]["id"]
    box.answer(seer)
    box.until_phase("day").wait(30)
    view = box.view(seer)
    assert [seat for _, _, seat in view["mentions"][view["notes"][-1]["text"]]] == [seen]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_animal_and_colour_has_a_name_of_its_own(language):
    names = emblem_names(language)
    assert (len(set(names.animals.values())), len(set(names.colours.values()))) == (
        len(ANIMALS),
        len(COLOURS),
    )
