"""The host's phone can end every phase that Next can, and no other."""

import pytest

from engine.games import GAMES
from engine.rules.refusals import Refusal
from engine.table.state import commands
from tests.engine.tabletop import Tabletop

# Next ends the deal and a day in every game, and these phases too.
ALSO_ENDED = {"at-night": {"vote"}, "lanterns": {"vote"}}


def ways_on(box):
    items = box.do(commands.ReadMenu("Ada")).items
    return [item for item in items if item.id.partition("/")[0] in ("next", "end_day", "start_vote")]


@pytest.mark.parametrize("game", GAMES)
def test_a_host_in_the_room_has_whatever_next_does_and_a_second_tap_does_nothing(game):
    box, ended = Tabletop(7, game), set()
    box.choose("deal")
    table = box.moderator.table
    while table.in_play and table.match.state.round < 3:
        if box.waits_for_answers:
            # Such a phase is answered, unless it is the first of its kind.
            if table.phase.name in ended:
                box.give_awaited_answers()
                continue
            assert not ways_on(box)
            box.wait_for_next()
            box.choose(ways_on(box)[0].id)
        button, offered, before = table.phase.next, ways_on(box), table.phase_id
        assert len(offered) == (button is not None and box.table["next"] != "Wait")
        if offered:
            assert bool(offered[0].confirm) == bool(button.warning)
            ended.add(table.phase.name)
            box.choose(offered[0].id)
            assert table.phase_id != before
            assert isinstance(box.attempt(commands.ChooseItem("Ada", offered[0].id)), Refusal)
        else:
            box.wait(1)
    assert ended >= {"deal", "day", *ALSO_ENDED.get(game, ())}


def test_a_phase_that_the_narrator_has_not_reached_cannot_be_ended():
    box = Tabletop(7, "egghunt", narrated=True)
    box.choose("teaching/off")
    box.choose("deal")
    box.choose(ways_on(box)[0].id)
    assert (box.table["next"], ways_on(box)) == ("Wait", [])
    box.finish_speech()
    assert [item.id for item in ways_on(box)] == ["end_day"]
