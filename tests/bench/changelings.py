"""Changelings: its odds at each size, what each side gains by being clever, and the length of its night.

No seed here is one that `scripts.tune_changelings` uses.
"""

from collections import Counter
from itertools import islice

from engine.games import GAMES, checked_settings
from engine.games.changelings.end.winning import outcome_of
from engine.simulation.matches import played_games
from tests.bench.figure import Figure
from tests.bench.timed_table import TimedTable, spoken_seconds

GAME = GAMES["changelings"]
CLEVER, RANDOM = GAME.policies["clever"], GAME.policies["random"]
MIXED_GAMES, FIRST_GAMES, STRENGTH_GAMES, GAMES_TIMED = 600, 400, 300, 4
MOST_SECONDS = {"narrated": 75, "quick": 30}


def games(head_count, count, style, policies=CLEVER):
    settings = checked_settings(GAME, {"style": style, "night": "quick"})
    return islice(played_games(GAME, settings, head_count, policies, seed=f"unseen {head_count}"), count)


def odds(head_count, count, style):
    """The village's share of the games that a team wins, and the share of all games that neither wins."""
    wins = Counter(
        side for game in games(head_count, count, style) for side in outcome_of(game.state).winning_sides
    )
    decided = wins["village"] + wins["werewolves"]
    return wins["village"] / decided, 1 - decided / count


def share_won(head_count, side, policy):
    """By the players who are dealt a card of this side and play so, while the rest are clever."""
    results = [
        player in game.state.ending.winners
        for game in games(
            head_count, STRENGTH_GAMES, "first", dict.fromkeys(GAME.sides, CLEVER) | {side: policy}
        )
        for player in game.state.players
        if game.state.role_of(player).team == side
    ]
    return sum(results) / len(results)


def nights(night):
    """From the first sound of dusk to the last word of the line that brings the morning."""
    table = TimedTable(5, GAME.id, spoken_seconds, "pacing", night=night)
    table.play_a_game()
    for _ in range(GAMES_TIMED):
        dusk = next(span.opened for span in table.play_a_game() if span.phase.name == "night")
        yield next(line.ended for line in table.said if line.key.endswith("dawn")) - dusk


def figures(machine):
    for night, limit in MOST_SECONDS.items():
        times = list(nights(night))
        measured = f"{min(times):.1f} to {max(times):.1f} s"
        yield Figure(f"A {night} night of Changelings", measured, "", f"{limit} s", max(times) <= limit)
    for head_count in GAME.sizes:
        village, neither = odds(head_count, MIXED_GAMES, "mixed")
        what, measured = f"Mixed decks for {head_count}", f"village {village:.0%}"
        yield Figure(what, measured, f"neither team {neither:.0%}", "40 to 60%", 0.4 <= village <= 0.6)
    for head_count in GAME.sizes:
        village, neither = odds(head_count, FIRST_GAMES, "first")
        yield Figure(
            f"The first deck for {head_count}", f"village {village:.0%}", f"neither team {neither:.0%}"
        )
    for head_count in (3, 6, 10):
        for side in GAME.sides:
            plain, clever = (share_won(head_count, side, policy) for policy in (RANDOM, CLEVER))
            what, measured = (
                f"Dealt to the {side}, {head_count} players",
                f"random {plain:.0%}, clever {clever:.0%}",
            )
            yield Figure(what, measured, "", "clever wins more", plain < clever)
