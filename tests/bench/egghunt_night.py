"""How long the night takes to resolve when all 18 eggs are in play and every one that can act does."""

from random import Random
from statistics import median
from time import process_time

from engine.games import GAMES, checked_settings
from engine.rules import play

GAME = GAMES["egghunt"]
PLAYERS = tuple(f"p{seat}" for seat in range(18))
NIGHTS = 200


def busy_night(seed):
    """Night 2, when the potato goes off, with a will for everyone and every egg on its last use."""
    state, _ = play.start(GAME, PLAYERS, checked_settings(GAME, {}), str(seed))
    play.apply(GAME, state, play.Advance())
    while (state.round, GAME.phase(state).key) != (2, "night"):
        play.apply(GAME, state, play.Timeout())
    for _, egg in state.owned_eggs():
        egg.uses = egg.uses and 1
    rng = Random(seed)
    for player in PLAYERS:
        state.nests[player].will = "x" * 280
        play.apply(GAME, state, play.Answer(player, GAME.prompts(state, player)[0].key, "use"))
        while (step := GAME.prompts(state, player)[0]).kind != "plan":
            choice = rng.choice([choice.id for choice in step.choices if not choice.minor])
            play.apply(GAME, state, play.Answer(player, step.key, choice))
    return state


def night_resolution_ms() -> float:
    """The median CPU time of the whole step that ends the night, the copy of the state included."""
    times = []
    for state in map(busy_night, range(NIGHTS)):
        started = process_time()
        play.step(GAME, state, play.Timeout())
        times.append(1000 * (process_time() - started))
    return median(times)


if __name__ == "__main__":
    print(f"{night_resolution_ms():.2f} ms")
