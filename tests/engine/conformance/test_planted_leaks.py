"""The secrecy check can fail: each planted leak is caught, and by the route that it took."""

import pytest

from engine.games import GAMES
from tests.engine.conformance import leaks
from tests.engine.conformance.demands import planted_leaks
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.secrecy import Audit, Leak

PLANTS = [(leak, game.id, route) for game in GAMES.values() for leak, route in planted_leaks(game).items()]
MOST_EVENINGS = 100


def hunt(game, route, changes, head_count=6, first_seed=0):
    for seed in range(first_seed, first_seed + MOST_EVENINGS):
        try:
            Audit(game).examine(Evening(game, head_count, seed, bots=1), only=changes)
        except Leak as caught:
            if route in caught.routes:
                return
    pytest.fail(f"It went unnoticed in {MOST_EVENINGS} games.")


@pytest.mark.slow
@pytest.mark.parametrize(("leak", "game_id", "route"), PLANTS)
def test_a_planted_leak_is_caught(leak, game_id, route, monkeypatch):
    leak(leaks.Planter(GAMES[game_id], monkeypatch))
    hunt(GAMES[game_id], route, ("cards", "silence") * 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "leak", [leaks.a_dead_roles_call_skipped, leaks.a_dead_roles_call_left_out_of_the_plan]
)
def test_a_dead_roles_call_skipped_is_caught(leak, monkeypatch):
    """Only Werewolf calls a role that can be dead. That is rare, so the hunt starts at a game that has it."""
    leak(leaks.Planter(GAMES["werewolf"], monkeypatch))
    hunt(GAMES["werewolf"], "speech", ("cards of the dead",) * 4, head_count=8, first_seed=23)
