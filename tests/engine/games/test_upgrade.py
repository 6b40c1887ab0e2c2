"""A game that was stored as version 1 comes back with all that its bots and awards would have had.

Werewolf's state has changed too much to be turned back, so its own tests open games that version 1 stored.
"""

import json
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.rules.events import Event, Journal
from engine.runtime.migrations.version_2_games import upgrade_game
from tests.engine.playing import Sitting


def as_version_1(table):
    """Version 1 had no facts and no list of leavers, and only Egghunt's notes and journeys had headings."""
    state, events = json.loads(msgspec.json.encode((table.state, table.events)))
    del state["left"]
    for nest in state.get("nests", {}).values():
        nest["has_news"] = True
        if "side_question" in nest.get("plan", {}):
            nest["plan"]["errand"] = nest["plan"].pop("side_question")
    for event in events:
        event.pop("fact", None)
        is_journey, is_note = event.pop("appendix", False), isinstance(event["audience"], list)
        if not (is_journey or (is_note and table.game.id == "egghunt")):
            event.pop("heading", None)
    return state, events


def upgraded(table):
    game, twin = table.game, table.fork()
    state, events = as_version_1(table)
    upgrade_game(game.id, state, events)
    twin.state = msgspec.convert(state, game.state_type)
    twin.events = [
        replace(event, fact=msgspec.convert(event.fact, game.fact_type | None))
        for event in msgspec.convert(events, list[Event])
    ]
    twin.journal = Journal(twin.events)
    return twin


@pytest.mark.parametrize(
    ("game", "head_count", "settings"),
    [
        ("at-night", 8, {}),
        ("at-night", 8, {"night": "quick"}),
        ("egghunt", 16, {}),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_in_an_upgraded_game_knows_what_it_would_have_known(game, head_count, settings, seed):
    table, rng = Sitting(game, head_count, str(seed), **settings), Random(seed)
    while not table.state.ending:
        # Version 1 kept no record of who left once dead, or during the final scores.
        if rng.random() < 0.01 and table.phase.key != "scores":
            table.leave(rng.choice(table.alive))
        else:
            table.take_a_bots_step(rng)
        if table.state.ending or rng.random() < 0.02:
            twin = upgraded(table)
            assert twin.events == table.events
            assert all(twin.view(player) == table.view(player) for player in table.players)
            assert set(twin.state.left) == set(table.state.left)
