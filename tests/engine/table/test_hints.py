"""A phone does not say that its player has answered before they have been asked."""

import pytest

from engine.table.queries import lag
from engine.table.state import commands
from tests.engine.tabletop import Tabletop


@pytest.mark.parametrize("game", ["egghunt", "at-night"])
def test_a_player_who_waits_for_the_question_is_told_to_listen(game):
    box = Tabletop(7, game, narrated=True)
    box.press()
    table, hints = box.moderator.table, []
    while table.match.state.round < 2:
        for number in range(table.speech.finished + 1, table.speech.queued + 1):
            view = box.view("Ada")
            is_asked = any(not prompt["aside"] for prompt in view["prompts"])
            if table.phase.turns and not is_asked and not lag.is_behind(table):
                hints.append(view["you"]["hint"])
            box.do(commands.Spoken(number))
        if table.phase.name == "deal":
            box.press()
        box.wait(5)
    assert set(hints) == {"Listen to the narrator."}
