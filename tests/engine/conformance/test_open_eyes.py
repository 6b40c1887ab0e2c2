"""A pause opens everyone's eyes, and a neighbour's phone is then in plain sight."""

import pytest

from engine.rules.refusals import Refusal
from engine.table.state import commands
from tests.engine.tabletop import Tabletop


def in_the_call_of(role, game, **options):
    tabletop = Tabletop(6, game, narrated=True, **options).deal()
    (actor,) = tabletop.holders(role)
    while not (tabletop.table["eyes_shut"] and tabletop.view(actor)["prompts"]):
        tabletop.finish_speech()
        tabletop.wait(3)
    return tabletop, actor


def unasked_for(tabletop):
    """The different things that the phones show without being held."""
    views = map(tabletop.view, tabletop.guests)
    return {repr((view["prompts"], view["you"]["flash"], view["you"]["hint"])) for view in views}


@pytest.mark.parametrize(("role", "game"), [("werewolf", "werewolf"), ("thief", "at-night")])
def test_after_a_pause_the_called_phone_looks_like_the_rest_until_eyes_are_shut_again(role, game):
    tabletop, actor = in_the_call_of(role, game)
    (prompt,) = tabletop.view(actor)["prompts"]
    tabletop.choose("pause")
    assert len(unasked_for(tabletop)) == 1

    tabletop.choose("resume")
    assert len(unasked_for(tabletop)) == 1
    early = tabletop.attempt(commands.Act(actor, prompt["id"], prompt["choices"][0]["id"]))
    assert isinstance(early, Refusal)

    tabletop.finish_speech()
    assert tabletop.view(actor)["prompts"] == [prompt]


@pytest.mark.parametrize("restarts", [False, True])
def test_the_seers_vision_leaves_the_screen_while_eyes_are_open(restarts, tmp_path):
    tabletop, seer = in_the_call_of("seer", "werewolf", folder=tmp_path)
    tabletop.answer(seer)
    vision = tabletop.view(seer)["you"]["flash"]
    assert vision

    tabletop.restart() if restarts else tabletop.choose("pause")
    assert len(unasked_for(tabletop)) == 1
    tabletop.press()
    assert len(unasked_for(tabletop)) == 1

    tabletop.finish_speech()
    assert tabletop.view(seer)["you"]["flash"] == vision
    tabletop.store.close()
