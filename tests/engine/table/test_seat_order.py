"""The host says who sits where."""

import pytest

from engine.table.state import commands
from tests.engine.tabletop import Tabletop


def names(tabletop):
    return [player["name"] for player in tabletop.table["players"]]


def arrange(tabletop, *guests):
    tabletop.do(commands.ArrangeSeats("Ada", tuple(map(tabletop.seat, guests))))


def test_the_order_is_dealt_and_outlasts_a_restart_and_a_rematch(tmp_path):
    tabletop = Tabletop(5, folder=tmp_path)
    arrange(tabletop, "Di", "Ada", "Ed")
    order = ["Di", "Ada", "Ed", "Bo", "Cy"]
    assert names(tabletop) == order
    tabletop.restart()
    tabletop.press()
    tabletop.look(*order)
    assert names(tabletop.deal()) == order
    tabletop.until_phase("day").end_game()
    tabletop.join("Flo")
    tabletop.press()
    assert tabletop.table["phase"] == "deal" and names(tabletop) == [*order, "Flo"]
    assert [player["name"] for player in tabletop.table["players"] if player["host"]] == ["Ada"]


def test_a_shared_phone_goes_round_in_that_order():
    tabletop = Tabletop(1)
    for name in ("Bo", "Cy", "Di", "Ed"):
        tabletop.do(commands.Join("Ada", name, "", another=True))
    order = ["p3", "p1", "p5", "p2", "p4"]
    tabletop.do(commands.ArrangeSeats("Ada", tuple(order)))
    tabletop.press()
    for seat in order:
        assert tabletop.view("Ada")["phone"]["turn"] == seat
        tabletop.do(commands.SkipTurn("Ada", seat))


@pytest.mark.parametrize(
    ("key", "seats", "is_dealt", "why"),
    [
        ("Bo", ("p2", "p1"), False, "host_only"),
        ("Ada", ("p2", "p9"), False, "no_such_seat"),
        ("Ada", ("p2", "p3", "p2"), False, "chosen_twice"),
        ("Ada", ("p2", "p1"), True, "lobby_only"),
    ],
)
def test_a_bad_order_is_refused_and_changes_nothing(key, seats, is_dealt, why):
    tabletop = Tabletop(5).deal() if is_dealt else Tabletop(5)
    assert tabletop.attempt(commands.ArrangeSeats(key, seats)).line.key == f"table.refuse.{why}"
    assert list(tabletop.moderator.table.party.seats) == ["p1", "p2", "p3", "p4", "p5"]


def test_removing_all_who_joined_later_goes_by_when_they_joined():
    tabletop = Tabletop(12)
    arrange(tabletop, *reversed(tabletop.guests))
    tabletop.choose("remove_after/p3")
    assert names(tabletop) == ["Cy", "Bo", "Ada"]
