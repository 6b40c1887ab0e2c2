"""A latecomer who is added to a player's own phone changes nothing of that player's night."""

import pytest

from engine.table.state import commands as c
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop


def night_on(box, key):
    """What the phone shows in each call of the next night, as its holder answers whatever is asked."""
    table, shown = box.moderator.table, []
    for _ in range(40):
        if table.eyes_shut:
            break
        box.press(after=3)
    while table.eyes_shut:
        phase = table.phase_id
        for _ in ("the question", "what the answer shows"):
            view = box.view(key)
            holder, asked = view["you"] or view["cover"], [p for p in view["prompts"] if not p["aside"]]
            shown.append((holder["hint"], holder["flash"], [(p["title"], p["choices"]) for p in asked]))
            if asked:
                box.do(c.Act(key, asked[0]["id"], asked[0]["choices"][0]["id"]))
        box.wait_until(lambda: table.phase_id != phase)  # noqa: B023
    assert shown
    return shown


@pytest.mark.parametrize(
    ("game", "card"),
    [("at-night", "thief"), ("at-night", "villager"), ("werewolf", "werewolf"), ("werewolf", "seer")],
)
def test_the_night_is_the_same_as_on_a_phone_of_their_own(game, card):
    alone, joined = (Tabletop(9, game).deal() for _ in range(2))
    player = alone.holders(card)[0]
    joined.wait_until(lambda: joined.table["phase"] == "day")
    alone.wait_until(lambda: alone.table["phase"] == "day")
    joined.do(c.Join(player, "Late", "unused", another=True))
    assert not joined.view(player)["cover"]["in_the_middle"]
    night = night_on(joined, player)
    assert night == night_on(alone, player)
    assert any(asked for _, _, asked in night) == (card != "villager")


@pytest.mark.parametrize("spread", [[1] * 6, [6]], ids=["own phones", "one screen"])
def test_a_phone_of_watchers_is_asked_nothing(spread):
    box = SharedTable(spread, "at-night")
    box.press()
    box.pass_round()
    box.join("Late")
    box.do(c.Join("Late", "Later", "unused", another=True))
    box.wait_until(lambda: box.table["eyes_shut"])
    assert {(flash, len(asked)) for _, flash, asked in night_on(box, "Late")} == {(None, 0)}


def test_one_screen_stays_in_the_middle_when_a_latecomer_joins_it():
    box = SharedTable([7]).deal()
    box.do(c.Join("Ada", "Late", "unused", another=True))
    assert box.view("Ada")["cover"]["in_the_middle"]
    assert any(asked for _, _, asked in night_on(box, "Ada"))


def test_in_egghunt_the_player_has_a_turn_and_the_latecomer_none():
    box = SharedTable([1] * 6, "egghunt").deal()
    box.do(c.Join("Ada", "Late", "unused", another=True))
    box.until_turns()
    assert box.turn() == "Ada"
    started = box.now
    box.pass_round()
    assert box.now - started < 11 and box.view("Ada")["cover"]["peeks"] == []


def test_a_ghost_who_sees_all_does_not_show_it_to_a_latecomer_on_their_phone():
    def night_of_the_ghost(is_joined):
        box = Tabletop(9, ghosts_see_all=True).deal().until_phase("day")
        ghost = box.holders("villager")[0]
        box.wait_until(lambda: box.prompt(ghost, "vote"))
        for guest in box.guests:
            if guest != ghost and box.prompt(guest, "vote"):
                box.vote(guest, ghost)
        box.wait_until(lambda: box.prompt(ghost, "chat"))
        if is_joined:
            seat = box.seat(ghost)
            box.do(c.Join(ghost, "Late", "unused", another=True))
            box.do(c.OpenSeat(ghost, seat))
        assert box.prompt(ghost, "chat") and box.holders("seer")[0] in str(box.view(ghost)["you"]["facts"])
        return str(night_on(box, ghost)), box.holders("werewolf")[0]

    alone, werewolf = night_of_the_ghost(False)
    joined, _ = night_of_the_ghost(True)
    assert werewolf in alone and werewolf not in joined
