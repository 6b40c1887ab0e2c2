"""How often a game of Egghunt peters out."""

from itertools import islice

from engine.games import GAMES, checked_settings
from engine.simulation.matches import played_games
from tests.bench.figure import Figure

SIZES = (10, 11, 12)
GAMES_AT_EACH_SIZE = 200


def empty_last_rounds():
    """A round is empty if nobody died in it."""
    game = GAMES["egghunt"]
    settings, clever = checked_settings(game, {}), game.policies["clever"]
    empty = [
        played.state.round - played.state.last_death_round
        for size in SIZES
        for played in islice(played_games(game, settings, size, clever, seed=size), GAMES_AT_EACH_SIZE)
    ]
    share = sum(rounds >= 2 for rounds in empty) / len(empty)
    return Figure(
        "Clever Egghunt, two or more empty last rounds",
        f"{share:.1%} of {len(empty)} games",
        f"exactly one {empty.count(1) / len(empty):.1%}",
        "5% or less",
        share <= 0.05,
    )
