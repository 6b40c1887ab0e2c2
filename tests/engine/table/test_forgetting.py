"""A person who asks to be forgotten stays in others' games as a guest, and their name leaves the files."""

import shutil
from pathlib import Path

import msgspec
import pytest

from engine.rules.refusals import Refusal
from engine.table.state import commands
from engine.table.state.redaction import Redaction
from engine.wording.lines import line
from tests.engine.club import be_forgotten, files_that_hold, finish, made_up_match, next_week, play_a_game
from tests.engine.playing import NAMES
from tests.engine.remote_table import RemoteTable
from tests.engine.tabletop import Tabletop

OTHERS = NAMES[:5]


def people(box):
    return sorted(person.name for person in box.moderator.table.records.people.values())


def bring_back(box, place, key="Ada"):
    box.do(commands.ChooseEvening(key, id=box.do(commands.ReadEvenings(key)).evenings[place].id))
    box.press(held=True)


@pytest.mark.parametrize("name", ["Priyamvada", "欧阳娜娜"])
def test_a_forgotten_name_is_in_no_file(tmp_path, name):
    box = RemoteTable(1, 4, folder=tmp_path)
    box.join(name, "own")
    box.do(commands.ChangeSeat("own", say_as="Preeyum"))
    box.guests.append("own")
    box.chat("own", "Hello")
    box.chat("Bo", f"I suspect {name.upper()}, as ever")
    box.do(commands.KeepDeck(box.guests[0], f"{name}'s deck"))
    play_a_game(box)
    box.store.history.file([made_up_match(1, ["a", "b"], typed=f"It was {name}!")])
    # The second evening is put away in mid-game, with the name in a will.
    next_week(box, *OTHERS, name, keys=[*OTHERS, "own"])
    box.choose("game/egghunt")
    box.deal().wait_until(lambda: box.prompt("Bo", "will"))
    box.do(commands.Act("Bo", box.prompt("Bo", "will")["id"], text=name.lower()))
    # In the third she comes and goes without playing.
    next_week(box, "Zed", name, keys=["Zed", "a borrowed phone"])
    box.do(commands.LeaveSeat("a borrowed phone"))
    next_week(box, "Yan", name, keys=["Yan", "latest phone"])
    for copy in ("version-2.db", "damaged-1.db", "damaged-1.db-wal"):
        (tmp_path / copy).write_text(name)
    assert {"duskbox.db", "history.db"} < set(files_that_hold(tmp_path, name))

    be_forgotten(box, "latest phone")
    assert files_that_hold(tmp_path, name, "Preeyum") == []
    assert name not in f"{box.view('Yan')} {box.view('own')} {box.spoken} {box.panel}"
    assert (box.view("latest phone")["you"], box.view("own")["put_away"]) == (None, None)
    assert people(box) == sorted(OTHERS)
    assert box.store.history.match(2, None).recap[0].line.values["text"] == "It was …!"
    assert not next_week(box, name).view(name)["you"]["regular"]


def test_a_name_from_format_2_goes_with_the_copy_of_the_old_file(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "saved" / "version-2" / "werewolf.db", tmp_path / "duskbox.db")
    box = Tabletop(folder=tmp_path)
    box.join("Ada", "new phone")
    assert "version-2.db" in files_that_hold(tmp_path, '"Ada"')
    be_forgotten(box, "new phone")
    # In these samples a phone's key is its guest's name, so this also shows that the browser is forgotten.
    assert files_that_hold(tmp_path, '"Ada"') == []


@pytest.mark.parametrize("name", ["Seer", "Werewolf", "Day", "p2"])
def test_an_unfinished_game_goes_on_with_a_guest_even_if_the_name_is_a_word_of_the_game(tmp_path, name):
    box = Tabletop(5, folder=tmp_path)
    box.join(name)
    box.guests.append(name)
    state = msgspec.to_builtins(box.deal().until_phase("day").moderator.table.match.state)
    next_week(box, "Zed", name, keys=["Zed", "new phone"])
    be_forgotten(box, "new phone")
    box.restart()
    bring_back(box, 0, "Zed")
    assert msgspec.to_builtins(box.moderator.table.match.state) == state
    assert [player["name"] for player in box.view("Ada")["table"]["players"]] == [*OTHERS, "a guest"]
    box.guests = OTHERS
    finish(box)
    assert people(box) == sorted(OTHERS)


def test_the_results_on_show_have_a_guest_in_the_place_of_each_who_is_forgotten():
    box = Tabletop(5, "at-night")
    play_a_game(box)
    be_forgotten(box, "Bo")
    be_forgotten(box, NAMES[2])
    results = msgspec.json.decode(box.do(commands.ReadResults("Ada")).results)
    assert [player["name"] for player in results["players"]] == ["Ada", "a guest", "a guest 2", *NAMES[3:5]]


def test_it_takes_a_held_next_and_is_not_for_mid_game():
    box = Tabletop(5, "at-night").deal()
    with pytest.raises(Refusal, match="between games"):
        box.do(commands.AskToBeForgotten("Bo"))
    box.end_game()
    box.do(commands.AskToBeForgotten("Bo"))
    assert box.table["request"]["text"] == "Forget Bo for good?"
    box.press()
    box.wait(60)
    assert (box.table["request"], people(box)) == (None, sorted(OTHERS))


def test_a_request_cannot_be_turned_on_somebody_else_by_a_change_of_name(tmp_path):
    box = Tabletop(5, "at-night", folder=tmp_path).deal()
    next_week(box, "Yan", "Zed")
    box.do(commands.AskToBeForgotten("Zed"))
    box.do(commands.ChangeSeat("Zed", name="Bo"))
    box.press(held=True)
    assert "Bo" in people(box)


def test_a_lone_remote_guest_cannot_have_a_regular_forgotten_without_a_witness():
    box = RemoteTable(1)
    box.choose("bots/5")
    box.choose("deal")
    box.end_game()
    box.do(commands.AskToBeForgotten(box.guests[0]))
    box.wait(60)
    assert people(box) == ["Ada"]


def test_a_namesake_keeps_their_name_and_their_evening(tmp_path):
    box = Tabletop(5, "at-night", folder=tmp_path).deal()
    next_week(box, "Zed", "Bo", keys=["Zed", "second Bo"])
    box.do(commands.BeDifferent("second Bo"))
    be_forgotten(box, "second Bo")
    assert "Bo" in people(box)
    assert box.do(commands.ReadEvenings("Zed")).evenings[0].names == OTHERS


def test_erasing_that_the_disk_refuses_is_finished_by_a_later_start(tmp_path):
    box = Tabletop(2, folder=tmp_path)
    box.join("Priyamvada", "own")
    (tmp_path / "damaged-1.db").mkdir()
    be_forgotten(box, "own")
    assert files_that_hold(tmp_path, "Priyamvada")
    (tmp_path / "damaged-1.db").rmdir()
    box.restart()
    assert files_that_hold(tmp_path, "Priyamvada") == []


@pytest.mark.parametrize(
    ("name", "typed", "left"),
    [
        ("Al", "Al, also al's pal", "…, also …'s pal"),
        ("李明", "我觉得李明是狼", "我觉得…是狼"),
        ("Max", "我觉得Max是狼", "我觉得…是狼"),
        ("a+b (x)", "so a+b (x)!", "so …!"),
        ("Zoë", "ZOË", "…"),
    ],
)
def test_a_name_is_taken_out_of_typed_text_as_a_whole_word(name, typed, left):
    assert Redaction([name]).in_record(line("table.verbatim", text=typed)).values == {"text": left}
