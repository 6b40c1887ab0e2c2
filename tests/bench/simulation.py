"""How fast the simulator plays Werewolf, and how soon the lobby has its odds."""

import subprocess
import sys
from time import perf_counter, process_time

import msgspec

from engine.games import GAMES, checked_settings
from engine.simulation.odds import Odds, Question
from engine.simulation.tally import simulate

GAME = GAMES["werewolf"]
GAMES_PLAYED = 1000


def games_per_second(players: int, policy: str = "random", **settings: object) -> float:
    """Whole games, for each second of CPU time."""
    chosen = checked_settings(GAME, settings)
    began = process_time()
    simulate(GAME, chosen, players, GAME.policies[policy], games=GAMES_PLAYED, seed="bench")
    return GAMES_PLAYED / (process_time() - began)


def lobby_odds(players: int, **settings: object) -> tuple[float, int]:
    """The seconds from starting the odds' process to its answer, and how many games that rests on."""
    question = Question(GAME.id, players, msgspec.json.encode(checked_settings(GAME, settings)))
    began = perf_counter()
    command = (sys.executable, "-m", "engine.simulation.odds_process")
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(msgspec.json.encode(question) + b"\n")
        child.stdin.flush()
        answer = child.stdout.read()
    return perf_counter() - began, msgspec.json.decode(answer, type=Odds).games
