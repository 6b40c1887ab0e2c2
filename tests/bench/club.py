"""A box with years of history, in turns with an empty one."""

import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from engine.runtime.store import Store
from engine.table.flows.evenings import MOST_PUT_AWAY
from tests.bench.crowd import Crowd
from tests.bench.fan_out import SAMPLES, Rig, open_votes
from tests.bench.figure import Figure, compared, spread
from tests.bench.staging import stage
from tests.engine.club import made_up_match, made_up_people, play_to_the_end
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop
from tests.running import RunningBox

GAMES, PEOPLE = 10_000, 500
STARTS, READINGS = 7, 50
SLOWDOWN, STANDINGS_SECONDS = 1.25, 0.05


def figures(machine):
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        boxes = full, _ = [RunningBox(Path(scratch) / name) for name in ("full", "empty")]
        voters = [stage(box.data_dir, "werewolf", 1) for box in boxes]
        fill(full.data_dir)
        starts = zip(*([_start_up(box) for box in boxes] for _ in range(STARTS)), strict=True)
        yield compared(f"Start-up, {GAMES:,} games and {PEOPLE} people", *starts, "empty", SLOWDOWN)
        rigs = []
        for box, own in zip(boxes, voters, strict=True):
            stack.enter_context(box)
            rigs.append(Rig(box, own, stack.enter_context(closing(Crowd(box.port, NAMES))), None))
            stack.enter_context(machine.holding(box.process.pid))
            box.press()
        turns = ([open_votes(rig, rig.voters[:1], turn) for rig in rigs] for turn in range(SAMPLES))
        yield compared("A vote, with the same stored", *zip(*turns, strict=True), "empty", SLOWDOWN)
        yield _standings(rigs[0].phone("Ada"))


def fill(folder):
    """All in one season, ten players a game, and with as many evenings put away as the box keeps."""
    people, dice = made_up_people(PEOPLE), Random(0)
    evening, ids = play_to_the_end(Tabletop(10)).moderator.table.evening, list(people)
    with closing(Store(folder)) as store:
        records = store.open()
        records.people = {**people, **records.people}
        records.put_away = tuple(replace(evening, id=100 + number) for number in range(MOST_PUT_AWAY))
        assert store.save(records)
        store.history.file([made_up_match(number, dice.sample(ids, 10)) for number in range(GAMES)])


def _start_up(box):
    started = time.perf_counter()
    with box:
        box.panel.view()
        return time.perf_counter() - started


def _standings(phone):
    seconds = []
    for _ in range(READINGS):
        started = time.perf_counter()
        standings = phone.get("/api/standings")["standings"]
        seconds.append(time.perf_counter() - started)
    assert (len(standings), sum(row["games"] for row in standings)) == (PEOPLE, 10 * GAMES)
    is_met = sorted(seconds)[READINGS // 2] <= STANDINGS_SECONDS
    return Figure("The standings, with the same stored", spread(seconds), target="50 ms", met=is_met)
