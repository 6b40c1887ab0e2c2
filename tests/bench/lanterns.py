"""Lanterns: each style's odds at each size, what each side gains by being clever, and a round's narration."""

import statistics

from engine.games import GAMES, checked_settings
from engine.simulation.tally import simulate
from tests.bench.figure import Figure
from tests.bench.timed_table import TimedTable, spoken_seconds

GAME = GAMES["lanterns"]
CLEVER, RANDOM = GAME.policies["clever"], GAME.policies["random"]
STYLES = ("plain", "oracle", "court")
GAMES_PLAYED, GAMES_TIMED = 400, 6
MOST_SECONDS = 30


def keepers_share(head_count, style, keepers=CLEVER, snuffers=CLEVER):
    settings, policies = checked_settings(GAME, {"style": style}), {"keepers": keepers, "snuffers": snuffers}
    tally = simulate(GAME, settings, head_count, policies, games=GAMES_PLAYED, seed="unseen")
    return tally.share("keepers").value


def narration_of_rounds(head_count):
    """From the line that calls a leader to the last before the next is called, or before the ending."""
    table = TimedTable(head_count, "lanterns", spoken_seconds, "pacing")
    table.play_a_game()
    for _ in range(GAMES_TIMED):
        rounds = []
        for span in table.play_a_game():
            step = span.phase.key.partition("-")[0]
            if step == "party":
                rounds.append(0)
            if step in ("party", "approve", "tally", "lantern", "flame", "result"):
                rounds[-1] += span.announced - span.opened
        yield from rounds


def figures(machine):
    for head_count in (GAME.sizes[0], GAME.sizes[-1]):
        times = list(narration_of_rounds(head_count))
        measured = f"{min(times):.1f} to {max(times):.1f} s, median {statistics.median(times):.1f}"
        what = f"Narration in a round of Lanterns for {head_count}"
        yield Figure(what, measured, f"{len(times)} rounds", f"{MOST_SECONDS} s", max(times) <= MOST_SECONDS)
    for head_count in GAME.sizes:
        shares = ", ".join(f"{keepers_share(head_count, style):.0%}" for style in STYLES)
        yield Figure(f"Keepers' wins, {head_count} players", shares, ", ".join(STYLES))
    for head_count in (5, 7, 10):
        sides = ({"keepers": RANDOM}, {}, {"snuffers": RANDOM})
        worse, both, better = (keepers_share(head_count, "oracle", **random) for random in sides)
        what, measured = (
            f"Random keepers, neither, random snuffers: {head_count}",
            f"{worse:.0%} < {both:.0%} < {better:.0%}",
        )
        yield Figure(what, measured, "", "in that order", worse < both < better)
