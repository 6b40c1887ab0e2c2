"""What the narrator adds from the history, and the date that a game is given."""

from datetime import UTC, datetime

import msgspec
import pytest
from msgspec.structs import replace

from engine.table.state import commands
from tests.engine.club import finish, play_a_game, play_to_the_end
from tests.engine.tabletop import Tabletop


def remarks(box):
    log = box.moderator.table.evening.log
    return [
        (entry.line.key, sorted(entry.names.values())) for entry in log if entry.line.key.startswith("club.")
    ]


def with_a_past(box, **past):
    records = box.moderator.table.records
    records.people = {id_: replace(person, **past) for id_, person in records.people.items()}


def test_a_third_time_as_the_thief_is_told_at_the_reveal_and_neither_before_nor_again():
    # The seed is the same for each deal, and so is the thief.
    box = Tabletop(5, "at-night")
    for game in range(1, 5):
        box.look(*box.guests)
        box.choose("deal")
        (thief,) = box.holders("thief")
        finish(box)
        said = [names for key, names in remarks(box) if key == "club.say.same_role"]
        assert said == ([[thief]] if game == 3 else [])
        keys = [entry.line.key for entry in box.moderator.table.evening.log]
        assert "club.say.same_role" not in keys[: len(keys) - len(remarks(box))]
        box.choose("to_lobby")


@pytest.mark.parametrize(("wins_before", "is_told"), [(1, False), (2, True), (3, False)])
def test_a_third_win_running_is_told_once(wins_before, is_told):
    box = Tabletop(4, "at-night").deal()
    with_a_past(box, wins_running=wins_before)
    finish(box)
    winners = sorted(guest for guest in box.guests if box.seat(guest) in box.table["winners"])
    assert winners
    assert remarks(box) == [("club.say.third_win", winners)] * is_told


def test_a_hundredth_game_is_told_but_not_one_that_is_ended_early():
    box = Tabletop(1, "at-night")
    box.choose("bots/4")
    box.deal()
    with_a_past(box, games=99)
    box.end_game()
    assert remarks(box) == []
    assert remarks(play_to_the_end(box)) == [("club.say.hundredth", ["Ada"])]


@pytest.mark.parametrize("game", ["werewolf", "at-night", "egghunt"])
def test_history_never_steers_the_deal(game):
    def dealt(**past):
        box = Tabletop(6, game).deal().until_phase("day")
        box.end_game()
        with_a_past(box, **past)
        return msgspec.to_builtins(box.deal().moderator.table.match.state)

    assert dealt() == dealt(games=99, wins_running=2, last_role=f"{game}/werewolf", role_running=2)


LATE = int(datetime(2031, 5, 4, 23, 59, 59, tzinfo=UTC).timestamp())


@pytest.mark.parametrize(
    ("own_clock", "phones", "date"),
    [
        ("2030-01-02", {"Ada": LATE}, "2030-01-02"),
        ("", {"Ada": LATE, "Bo": LATE + 10**7}, "2031-05-05"),
        ("", {"Bo": LATE}, ""),
        ("", {"Ada": 5}, ""),
    ],
)
def test_a_game_is_dated_by_a_clock_that_was_set_or_else_by_the_hosts_phone(
    tmp_path, own_clock, phones, date
):
    box = Tabletop(5, "at-night", folder=tmp_path)
    box.moderator.table.box = replace(box.box, today=lambda: own_clock)
    for key, local_time in phones.items():
        box.do(commands.PageOpened(key, local_time=local_time))
    play_a_game(box)
    assert box.store.history.match(1, None).date == date
