"""The table in docs/reference/figures.md: `python -m tests.bench.bot_strength` prints it."""

from itertools import product

from engine.games import GAMES, checked_settings
from engine.simulation.tally import simulate

GAMES_PLAYED = 4000
# Each game of two sides, at a small table, a usual one and a large one.
TABLES = {game.id: (5, 8, game.sizes[-1]) for game in GAMES.values() if len(game.sides) == 2}
TABLES |= {"werewolf": (5, 8, 12), "at-night": (3, 5, 8)}


def village_shares(game, head_count):
    """For each pairing of the village's policy with its opponents'."""
    settings = checked_settings(game, {})
    for names in product(("random", "clever"), repeat=2):
        policies = {side: game.policies[name] for side, name in zip(game.sides, reversed(names), strict=True)}
        tally = simulate(game, settings, head_count, policies, games=GAMES_PLAYED, seed=1)
        yield tally.share(game.sides[0]).value


if __name__ == "__main__":
    print("| Game | Players | All random | Clever village | Clever opponents | All clever |")
    for game_id, sizes in TABLES.items():
        for size in sizes:
            shares = " | ".join(f"{share:.1%}" for share in village_shares(GAMES[game_id], size))
            print(f"| `{game_id}` | {size} | {shares} |", flush=True)
