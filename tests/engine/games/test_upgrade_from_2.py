"""`games.json.gz` holds games as version 2 stored them: one in each kind of phase, and each line seen."""

import gzip
import json
from collections import defaultdict
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.rules.events import Event, Journal
from engine.runtime.migrations.raw import lines_in
from engine.runtime.migrations.version_3 import games, lines, moments
from engine.wording.lines import Line
from engine.wording.translator import translator
from tests.engine.playing import Sitting

SAMPLES = Path(__file__).parents[2] / "saved" / "version-2" / "games.json.gz"


def upgraded(game):
    for sample in json.loads(gzip.decompress(SAMPLES.read_bytes())):
        if sample["game"] == game:
            games.upgrade_game(game, sample["state"], sample["events"])
            moments.upgrade(sample["events"])
            lines.upgrade(sample)
            yield sample


@pytest.mark.parametrize("game", ["werewolf", "at-night", "egghunt"])
def test_every_line_that_version_2_stored_can_still_be_worded(game):
    found = {json.dumps(line) for sample in upgraded(game) for line in lines_in(sample)}
    assert len(found) > 100
    for text in found:
        for variant in range(12):
            line = msgspec.json.decode(text, type=Line)
            assert translator("en").text(line, defaultdict(lambda: "Ada"), variant)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["werewolf", "at-night", "egghunt"])
def test_a_game_that_version_2_stored_in_any_phase_plays_on_to_its_end(game):
    rules, rng = GAMES[game], Random(0)
    for sample in upgraded(game):
        table = Sitting(game, len(sample["state"]["players"]))
        table.state = msgspec.convert(sample["state"], rules.state_type)
        table.events = [
            replace(event, fact=msgspec.convert(event.fact, rules.fact_type | None))
            for event in msgspec.convert(sample["events"], list[Event])
        ]
        table.journal = Journal(table.events)
        assert table.phase.name == sample["phase"]
        while not table.state.ending:
            table.take_a_bots_step(rng)
        assert len(table.state.ending.reveal) == len(table.players)
        assert all(table.text(award.reason) for award in rules.awards(table.state, table.journal.recap))


@pytest.mark.parametrize("game", ["werewolf", "at-night", "egghunt"])
def test_the_events_of_version_2_are_marked_as_those_of_today_are(game):
    stored, played, rng = {}, {}, Random(0)
    for sample in upgraded(game):
        events = msgspec.convert(sample["events"], list[Event])
        stored |= {event.line.key: (event.moment, event.moves_eyes) for event in events}
    for head_count in (5, 7, 9):
        table = Sitting(game, head_count)
        while not table.state.ending:
            table.take_a_bots_step(rng)
        played |= {event.line.key: (event.moment, event.moves_eyes) for event in table.events}
    both = stored.keys() & played.keys()
    assert {key: stored[key] for key in both} == {key: played[key] for key in both}
    assert {stored[key][0] for key in both} >= {"dusk", "dawn", "result"}


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        (["golden_stolen", "stolen"], ["golden_stolen"]),
        (["mimicked", "saved", "stolen"], ["mimicked", "saved"]),
        (["stolen", "golden_stolen"], ["stolen", "golden_stolen"]),
        (["saved", "stolen"], ["saved", "stolen"]),
    ],
)
def test_a_plain_theft_stays_in_egghunts_story_only_if_it_was_the_first(stored, kept):
    samples = json.loads(gzip.decompress(SAMPLES.read_bytes()))
    sample = next(sample for sample in samples if sample["game"] == "egghunt")
    sample["state"]["episodes"] = {kind: {"key": f"egghunt.say.story.{kind}"} for kind in stored}
    games.upgrade_game("egghunt", sample["state"], sample["events"])
    assert list(sample["state"]["episodes"]) == kept
