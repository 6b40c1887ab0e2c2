"""With too many for a game, people sit out in turn."""

from random import Random

from engine.table.state import commands
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop


def out(box):
    return [player["name"] for player in box.table["players"] if player["sitting_out"]]


def play_a_game(box):
    """The scores count it, as if it had been played to its end. Returns who was dealt in."""
    box.choose("deal")
    table, dealt = box.moderator.table, {player["name"] for player in box.table["players"]}
    for seat in table.match.names:
        table.change_seat(seat, games=table.party.seats[seat].games + 1)
    box.wait(60)
    box.end_game()
    box.look(*box.guests)
    return dealt


def test_next_alone_names_them_first_and_then_sits_them_out():
    box = Tabletop(12, "lanterns")
    assert box.panel.next == "Take turns" and "Kit and Lou" in box.table["sit_out"]
    assert "Bots" not in box.table["sit_out"]
    box.press()
    assert "Kit and Lou" in box.panel.notice and "Kit and Lou" in box.utterances[-1].text and not out(box)
    box.press()
    assert out(box) == ["Kit", "Lou"] and "Kit and Lou" in box.utterances[-1].text
    box.press()
    assert box.table["phase"] == "deal" and "your turn to sit out" in box.view("Kit")["you"]["hint"]


def test_bots_go_first():
    box = Tabletop(8, "lanterns")
    box.choose("bots/2")
    box.join("Zed")
    box.choose("sit_out")
    assert [player["bot"] for player in box.table["players"] if player["sitting_out"]] == [True]


def test_whoever_sits_out_in_turn_is_back_as_soon_as_there_is_room():
    box = Tabletop(12, "lanterns")
    box.choose("sit_out")
    box.do(commands.ChangeSeat("Bo", sitting_out=True))
    assert out(box) == ["Bo", "Lou"] and "Kit" in box.utterances[-1].text
    box.choose("game/werewolf")
    assert out(box) == ["Bo"]


def test_the_turns_survive_a_restart_and_the_host_keeps_the_controls(tmp_path):
    box = Tabletop(11, "lanterns", folder=tmp_path)
    box.choose("sit_out")
    box.choose("host/p11")
    box.restart()
    box.press()
    box.look(*box.guests)
    assert out(box) == ["Kit"]
    box.guests = box.guests[::-1]
    assert "Kit" not in play_a_game(box)
    box.restart()
    box.look(*box.guests)
    box.choose("sit_out")
    assert out(box) == ["Jo"]


def test_an_evening_of_arrivals_and_leavers_is_fair():
    box, rng, coming = Tabletop(13, "lanterns"), Random(1), NAMES[13:]
    stayers, played, sat_out = set(box.guests[:9]), dict.fromkeys(NAMES, 0), set()
    for number in range(21):
        if number % 3 == 1:
            box.guests = [*box.guests, coming.pop()]
            box.join(box.guests[-1])
        elif number % 3 == 2:
            box.do(commands.LeaveSeat(box.guests.pop(rng.randrange(9, len(box.guests)))))
        box.choose("sit_out")
        dealt = play_a_game(box)
        assert len(dealt) == 10 and sat_out & set(box.guests) <= dealt
        waiting = set(box.guests) - dealt
        assert min(played[name] for name in waiting) >= max(played[name] for name in dealt - sat_out)
        sat_out = waiting
        played |= {name: played[name] + 1 for name in dealt}
        assert max(played[name] for name in stayers) - min(played[name] for name in stayers) <= 1
