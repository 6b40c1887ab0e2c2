"""On a disk that refuses, the box pauses, says why, offers to play on, and saves again when it can."""

import random

import pytest

from tests.faults.disks import Capped, Full, ReadOnly, disk_of
from tests.faults.guests import BRISK, SETUPS, deal, play_to_the_end
from tests.faults.length import SOAK
from tests.faults.watching import errors_logged, saved_evening
from tests.running import Phone, RunningBox, wait_until

WHY = "Not saving: the disk is full or read-only."


def cases(short, more):
    return short + more if SOAK else short


def refused_for_the_disk(phone, path, **body):
    status, answer = phone.request("POST", path, body)
    return status == 409 and "could not save" in answer["error"]


def wait_for_the_offer(box):
    table = wait_until(lambda: WHY in (table := box.table())["faults"] and table)
    assert (table["next"], table["paused"]) == ("Play unsaved", table["phase"] != "lobby")
    assert any("I cannot save" in line for line in box.state()["spoken"])
    return table


def mend_and_pull_the_plug(disk):
    disk.mend()
    wait_until(lambda: WHY not in disk.box.panel.view()["table"]["faults"])
    disk.box.kill()
    assert not errors_logged(disk.box)
    disk.box.start()


def names(box):
    return [player["name"] for player in box.table()["players"]]


def reach_the_first_day(box):
    """With one vote cast."""
    phones = box.seat(6)
    deal(phones[0], BRISK["werewolf"])
    for phone in phones:
        phone.answer()
    for phone in phones:
        phone.answer()
    box.wait_for_phase("day")
    living = [phone for phone in phones if phone.view()["you"]["alive"]]
    wait_until(lambda: living[0].view()["prompts"])
    living[0].answer()
    return phones, living


def vote_of(phone):
    prompt = phone.view()["prompts"][0]
    return {"prompt": prompt["id"], "choice": prompt["choices"][0]["id"]}


@pytest.mark.parametrize("kind", cases([Full], [Capped]))
def test_in_the_lobby(tmp_path, kind):
    with disk_of(kind, tmp_path) as disk, disk.box as box:
        box.seat(2)
        disk.fail()
        assert refused_for_the_disk(Phone(box), "/api/join", name="Cy")
        # Giving up on a save may have freed some room.
        disk.fail()
        wait_for_the_offer(box)
        assert refused_for_the_disk(Phone(box), "/api/join", name="Cy")
        assert names(box) == ["Ada", "Bo"]

        box.press()
        Phone(box).join("Di")
        mend_and_pull_the_plug(disk)
        assert names(box) == ["Ada", "Bo", "Di"]


@pytest.mark.parametrize("kind", cases([Capped], [Full]))
def test_by_day(tmp_path, kind):
    with disk_of(kind, tmp_path) as disk, disk.box as box:
        _, (first, second, *_) = reach_the_first_day(box)
        vote = vote_of(second)
        disk.fail()
        assert refused_for_the_disk(second, "/api/act", **vote)
        disk.fail()
        assert list(wait_for_the_offer(box)["votes"]) == [first.id]
        assert list(saved_evening(disk.data_dir).party.match.state.day.votes) == [first.id]

        box.press()
        second.post("/api/act", **vote)
        mend_and_pull_the_plug(disk)
        assert list(box.table()["votes"]) == [first.id, second.id]


@pytest.mark.parametrize("kind", cases([Full], [Capped]))
def test_in_a_secret_call(tmp_path, kind):
    with disk_of(kind, tmp_path, speed=2) as disk, disk.box as box:
        phones = box.seat(6)
        deal(phones[0], SETUPS["werewolf"])
        for phone in phones:
            phone.answer()
        wolf = next(phone for phone in phones if phone.view()["you"]["card"]["id"] == "werewolf")
        wait_until(lambda: wolf.view()["prompts"])
        pick = vote_of(wolf)
        disk.fail()
        assert refused_for_the_disk(wolf, "/api/act", **pick)
        # A pause now would tell the table that the wolf had just tapped. The clock's next save brings it.
        assert not box.table()["paused"]
        wait_until(lambda: disk.fail() or box.panel.view()["table"]["paused"])
        assert wait_for_the_offer(box)["eyes_shut"]

        box.press()
        wait_until(lambda: wolf.view()["prompts"])
        wolf.post("/api/act", **pick)
        box.press("back")
        mend_and_pull_the_plug(disk)
        assert saved_evening(disk.data_dir).party.match.state.night.picks == {
            wolf.id: {"attack": pick["choice"]}
        }


@pytest.mark.parametrize(
    ("kind", "ending"),
    cases([(Full, "stop"), (ReadOnly, "kill")], [(Full, "kill"), (ReadOnly, "stop")]),
)
def test_a_service_that_starts_on_such_a_disk_still_has_its_game(tmp_path, kind, ending):
    with disk_of(kind, tmp_path, env={"NOTIFY_SOCKET": str(tmp_path / "notify")}) as disk, disk.box as box:
        phones, (first, second, *_) = reach_the_first_day(box)
        cards = [phone.view()["you"]["card"] for phone in phones]
        getattr(box, ending)()
        disk.fail()
        box.start()
        assert list(wait_for_the_offer(box)["votes"]) == [first.id]
        assert [phone.view()["you"]["card"] for phone in phones] == cards

        box.press()
        second.answer()
        mend_and_pull_the_plug(disk)
        assert list(box.table()["votes"]) == [first.id, second.id]


@pytest.mark.parametrize("kind", cases([ReadOnly], [Full]))
def test_a_new_service_on_such_a_disk_plays_a_whole_game_unsaved(tmp_path, kind):
    with disk_of(kind, tmp_path, speed=20, env={"NOTIFY_SOCKET": str(tmp_path / "notify")}) as disk:
        disk.fail()
        with disk.box as box:
            wait_for_the_offer(box)
            box.press()
            phones = box.seat(5)
            deal(phones[0], BRISK["werewolf"])
            play_to_the_end(phones, random.Random(1))
            winners = box.table()["winners"]
            mend_and_pull_the_plug(disk)
            assert box.table()["winners"] == winners


def test_an_action_that_was_written_but_refused_leaves_no_trace(tmp_path, bad_disk):
    with RunningBox(tmp_path, env={"LD_PRELOAD": bad_disk}) as box:
        phones = box.seat(6)
        deal(phones[0], BRISK["werewolf"])
        for phone in phones:
            phone.answer()
        seer = next(phone for phone in phones if phone.view()["you"]["card"]["id"] == "seer")
        pick = vote_of(seer)
        (tmp_path / "worn").touch()
        assert refused_for_the_disk(seer, "/api/act", **pick)
        (tmp_path / "worn").unlink()
        wait_until(lambda: phones[0].request("POST", "/api/menu", {"item": "volume/3"})[0] == 200)
        box.kill()
        box.start()
        assert seer.view()["notes"] == []
