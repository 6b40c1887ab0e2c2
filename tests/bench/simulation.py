"""How fast the simulator plays Werewolf."""

from time import process_time

from engine.games import GAMES, checked_settings
from engine.simulation.tally import simulate

GAMES_PLAYED = 1000


def games_per_second(players: int) -> float:
    """Whole games between `random` bots with the default deck, for each second of CPU time."""
    game = GAMES["werewolf"]
    settings = checked_settings(game, {})
    began = process_time()
    simulate(game, settings, players, game.policies["random"], games=GAMES_PLAYED, seed="bench")
    return GAMES_PLAYED / (process_time() - began)
