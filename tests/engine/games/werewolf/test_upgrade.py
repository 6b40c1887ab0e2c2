"""Games that version 1 stored, at each of its stages, play on as they would have.

Ada and Bo are the werewolves, Cy is the doctor and Di the seer. On the first narrated night Ada picks Ed,
Cy protects Ed, Ivy leaves and Di looks into Ada. Ada is then voted out, Bo attacks Di, and Bo is voted out.
"""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.rules.events import Event, Journal
from engine.runtime.migrations.version_2_games import upgrade_game
from tests.engine.games.werewolf.village import Village

GAMES = json.loads((Path(__file__).parents[3] / "saved" / "version-1" / "werewolf-stages.json").read_text())
STORED = {
    name: (stage["state"], game["events"][: stage["events"]])
    for game in GAMES
    for name, stage in game["stages"].items()
}


def opened(stage):
    village, (state, events) = Village(head_count=9), deepcopy(STORED[stage])
    upgrade_game("werewolf", state, events)
    village.state = msgspec.convert(state, village.game.state_type)
    village.journal, village.events = Journal(), []
    facts = village.game.fact_type | None
    village._record(
        [replace(e, fact=msgspec.convert(e.fact, facts)) for e in msgspec.convert(events, list[Event])]
    )
    return village


@pytest.mark.parametrize("stage", STORED)
def test_everyone_keeps_their_card_and_notes_and_bots_finish_the_game(stage):
    village, (state, events), rng = opened(stage), STORED[stage], Random(1)
    assert {player: village.card(player)[0] for player in village.players} == state["roles"]
    assert (village.alive, village.card("Ada")[1]) == (state["alive"], "Your pack: Bo")
    for player in village.players:
        assert len(village.notes(player)) == sum(player in event["audience"] for event in events)
    while not village.state.ending:
        village.take_a_bots_step(rng)
    assert village.winners and village.game.awards(village.state, village.journal.recap)


@pytest.mark.parametrize(
    ("stage", "calls", "dead"),
    [
        ("dusk", ["pack", "doctor", "seer"], []),
        ("pack's call", ["pack", "doctor", "seer"], ["Ed"]),
        ("after the pack", ["doctor", "seer"], ["Ed"]),
        ("doctor's call", ["doctor", "seer"], []),
        ("after the doctor", ["seer"], ["Ivy"]),
        ("seer's call", ["seer"], ["Ivy"]),
        ("after the seer", [], ["Ivy"]),
        ("second night", ["doctor", "seer"], ["Ada", "Di", "Ivy"]),
    ],
)
def test_a_night_goes_on_from_where_it_stood_and_nothing_is_recorded_twice(stage, calls, dead):
    village = opened(stage)
    assert (village.called(), village.dead) == (calls, dead)
    assert len(set(village.recap())) == len(village.recap())


def test_a_standing_pick_and_a_vision_are_still_on_their_phones():
    assert opened("pack's call").question("Ada").chosen == "Ed"
    seer = opened("seer's call")
    assert (seer.question("Di"), seer.flash("Di")) == (None, "Ada is a werewolf.")


def test_a_quick_night_asks_only_those_who_had_not_picked():
    village = opened("quick night")
    assert [player for player in village.players if not village.question(player)] == [
        "Ada",
        "Cy",
        "Di",
        "Gus",
    ]
    assert village.flash("Di") == "Bo is a werewolf."
    assert village.night().dead == ["Ed"]
    assert "Gus suspected Ada." in village.recap()


def test_the_days_votes_stand_and_the_closing_story_remembers_the_save():
    village = opened("day").vote("Ada", "Gus").listen()
    assert village.badges == {"Ada": "Werewolf"}
    assert village.night().condemn("Bo").winners == ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    assert "story.saved" in village.heard()
