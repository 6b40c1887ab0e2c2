"""What a message costs early and late in a talkative game of Egghunt at forum pace."""

import statistics
import tempfile
import time
from pathlib import Path

from engine.table.state.commands import Act
from tests.bench.figure import Figure
from tests.engine.tabletop import Tabletop

PLAYERS, LATE_ROUND = 18, 8
MESSAGES_EACH = 25
MESSAGE = "I have been thinking about last night, and I do not believe a word of it. " * 3
# "The same" allows for the noise of a timing.
TARGET = 1.2


def talk(box, kind):
    """Everyone writes. Returns the CPU time and bytes of a message, and the size of the largest view."""
    seconds, sizes = [], []
    writers = [
        g for g in box.guests if box.prompt(g, kind) and box.view(g)["you"]["alive"] == (kind == "chat")
    ]
    for writer in writers * MESSAGES_EACH:
        box.wait(3)
        message, before = (
            Act(writer, box.prompt(writer, kind)["id"], text=MESSAGE),
            box.moderator.outcome.snapshot,
        )
        started = time.process_time()
        box.do(message)
        after = box.moderator.outcome.snapshot
        views = [after.view(g).json(box.now) for g in box.guests if after.view(g) != before.view(g)]
        news = after.log(start=before.log_length)
        seconds.append(time.process_time() - started)
        sizes.append(sum(map(len, views)) + PLAYERS * sum(len(line.text) for line in news))
    return statistics.median(seconds), statistics.median(sizes), max(map(len, views))


def vote_someone_out(box):
    living = [guest for guest in box.guests if box.view(guest)["you"]["alive"]]
    victim = next(guest for guest in living if guest not in box.holders("hardboiled"))
    for voter in living:
        if voter != victim and box.prompt(voter, "vote"):
            box.vote(voter, victim)


def costs():
    """By round, of a message by day and of one among the dead."""
    with tempfile.TemporaryDirectory() as folder:
        box = Tabletop(PLAYERS, "egghunt", folder=Path(folder), pace="forum").deal()
        for _ in range(LATE_ROUND):
            box.wait_until(lambda: any(box.prompt(guest, "vote") for guest in box.guests), limit=2 * 86400)
            by_day = talk(box, "chat")
            vote_someone_out(box)
            box.wait_until(lambda: box.prompt("Ada", "seance"))
            yield by_day, talk(box, "seance")


def figures(machine):
    (early, *_), *_, (late, among_the_dead) = costs()
    for what, unit, scale, place in (("CPU time", "ms", 1000, 0), ("Bytes to all phones", "kB", 0.001, 1)):
        ratio = late[place] / early[place]
        yield Figure(
            f"{what} of a forum message, round {LATE_ROUND}",
            f"{late[place] * scale:.1f} {unit}",
            f"round 1: {early[place] * scale:.1f}, {ratio:.2f}x",
            f"{TARGET}x",
            ratio <= TARGET,
        )
    seconds, _, largest = among_the_dead
    yield Figure(
        f"A message among the dead, round {LATE_ROUND}",
        f"{seconds * 1000:.1f} ms",
        f"view {largest / 1000:.0f} kB",
    )
