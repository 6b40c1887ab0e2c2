"""What the TV is given: each picture with its line, and never before it."""

import pytest

from engine.games import GAMES
from engine.table.state import commands
from tests.engine.tabletop import Tabletop


def hear_a_line(tabletop):
    tabletop.do(commands.Spoken(tabletop.moderator.table.speech.finished + 1))


def told(tabletop, until):
    """The TV's view at each line and each phase, with bots and clocks left to play."""
    for _ in range(3000):
        view = tabletop.view()
        yield view
        table = view["table"]
        if view["show"]["speaking"] and tabletop.box.narrated:
            hear_a_line(tabletop)
        elif until(view):
            return
        elif table["paused"] or tabletop.moderator.next_deadline() is None:
            tabletop.press()
        else:
            tabletop.wait(tabletop.moderator.next_deadline() - tabletop.now + 1e-9)
    raise AssertionError("It never happened.")


def is_over(view):
    return view["table"]["phase"] == "over"


def by_day(reveal=True, **options):
    tabletop = Tabletop(7, werewolves=1, day_seconds=300, reveal=reveal, **options).deal()
    list(told(tabletop, lambda view: view["table"]["phase"] == "day" and not view["table"]["beat"]))
    living = {player["name"] for player in tabletop.table["players"] if player["alive"]}
    (wolf,) = tabletop.holders("werewolf")
    return tabletop, wolf, [guest for guest in tabletop.guests if guest in living - {wolf}]


def cards(tableau):
    return {card["at"]: card["art"] for card in tableau["cards"]} if tableau else {}


@pytest.mark.parametrize("narrated", [True, False])
def test_a_card_turns_over_with_its_line_and_then_stays_at_its_seat(narrated):
    tabletop, wolf, (victim, *village) = by_day(narrated=narrated)
    seat, role = tabletop.seat(victim), tabletop.view(victim)["you"]["card"]["id"]
    for voter in [wolf, *village][: tabletop.table["majority"]]:
        tabletop.vote(voter, victim)
    views = list(told(tabletop, lambda view: view["table"]["phase"] == "night"))
    shown = [
        view for view in views if seat in cards(view["table"]["tableau"]) | cards(view["show"]["tableau"])
    ]
    first = shown[0]["table"]
    assert views.index(shown[0]) > 0
    assert first["tableau"]["lit"] == [seat] and cards(first["tableau"]) == {seat: role}
    assert victim in first["captions"][-1] and role in first["captions"][-1].lower()
    assert views[-1]["table"]["tableau"] is None and cards(views[-1]["show"]["tableau"])[seat] == role


def test_a_card_that_stays_hidden_is_never_on_the_tv():
    tabletop, wolf, (victim, *village) = by_day(narrated=True, reveal=False)
    for voter in [wolf, *village][: tabletop.table["majority"]]:
        tabletop.vote(voter, victim)
    views = list(told(tabletop, lambda view: view["table"]["phase"] == "night"))
    assert any(view["show"]["tableau"]["arrows"] for view in views)
    assert not any(cards(view["table"]["tableau"]) or cards(view["show"]["tableau"]) for view in views)


def test_a_secret_ballot_shows_its_totals_and_no_arrow():
    tabletop, wolf, (victim, *village) = by_day(narrated=True, day="ballot")
    tabletop.choose("start_vote")
    tabletop.finish_speech()
    for voter in [wolf, *village]:
        tabletop.vote(voter, victim)
    tabletop.vote(victim, wolf)
    views = list(told(tabletop, lambda view: view["table"]["phase"] == "night"))
    tableaus = [
        each for view in views for each in (view["table"]["tableau"], view["show"]["tableau"]) if each
    ]
    counts = {tabletop.seat(victim): f"{len(village) + 1} votes", tabletop.seat(wolf): "1 vote"}
    assert counts in [tableau["notes"] for tableau in tableaus]
    assert not any(tableau["arrows"] for tableau in tableaus)


@pytest.mark.parametrize("narrated", [True, False])
def test_the_story_is_replayed_line_by_line_before_any_winner_shows(narrated):
    tabletop, wolf, village = by_day(narrated=narrated)
    for voter in village[: tabletop.table["majority"]]:
        tabletop.vote(voter, wolf)
    replay = [v["table"] for v in told(tabletop, is_over) if (v["table"]["tableau"] or {}).get("heading")]
    assert not any(table["winners"] for table in replay)
    assert replay[0]["tableau"]["out"] == [] and not cards(replay[0]["tableau"])
    pack, caught = (
        next(t for t in replay if cards(t["tableau"]) and t["tableau"]["sky"] == sky)
        for sky in ("night", "day")
    )
    assert wolf in pack["captions"][-1] and cards(pack["tableau"]) == {tabletop.seat(wolf): "werewolf"}
    assert caught["tableau"]["heading"] == "Day 1" and tabletop.seat(wolf) not in caught["tableau"]["out"]


def test_what_stands_outlasts_a_pause_and_a_restart(tmp_path):
    tabletop, wolf, (victim, *village) = by_day(narrated=True, folder=tmp_path)
    for voter in [wolf, *village][: tabletop.table["majority"]]:
        tabletop.vote(voter, victim)
    *_, night = told(tabletop, lambda view: view["table"]["phase"] == "night")
    assert cards(night["show"]["tableau"])
    tabletop.press("back")
    assert tabletop.view()["show"]["tableau"] == night["show"]["tableau"]
    tabletop.restart()
    # A resting table tells the TV nothing of who played.
    assert "show" not in tabletop.view()
    tabletop.press()
    assert tabletop.view()["show"]["tableau"] == night["show"]["tableau"]


def test_a_phone_is_given_none_of_it():
    tabletop, wolf, _ = by_day()
    assert "show" not in tabletop.view(wolf) and "show" not in tabletop.view("a visitor")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_shows_its_story_and_only_places_that_exist(game):
    tabletop = Tabletop(1, game, narrated=True)
    tabletop.choose("bots/6")
    tabletop.do(commands.ChangeSeat(tabletop.guests[0], sitting_out=True))
    tabletop.press()
    views = list(told(tabletop, is_over))
    said = [view["table"]["tableau"] for view in views if view["table"]["tableau"]]
    assert any(tableau["cards"] for tableau in said)
    players = {player["id"] for player in views[-1]["table"]["players"]}
    for tableau in said + [view["show"]["tableau"] for view in views]:
        ends = [arrow[end] for arrow in tableau["arrows"] for end in ("source", "target")]
        places = {*tableau["lit"], *cards(tableau), *tableau["notes"], *tableau["answers"], *ends}
        assert places <= players | {f"centre-{number + 1}" for number in range(tableau["centre"])}
