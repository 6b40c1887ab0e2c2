"""The secrecy check can fail: each planted leak is caught, and by the route that it took."""

import pytest

from engine.games import GAMES
from tests.engine.conformance import leaks
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.secrecy import Audit, Leak

ROUTES = {
    leaks.a_field_in_a_view: "views",
    leaks.a_field_that_only_the_dead_see: "views",
    leaks.a_field_that_shows_only_in_late_rounds: "views",
    leaks.a_shared_counter_in_prompt_ids: "views",
    leaks.a_shared_counter_of_events: "views",
    leaks.a_night_that_ends_early: "clock",
    leaks.a_night_whose_length_tells: "clock",
    leaks.the_order_of_choices: "views",
    leaks.a_refusal_that_tells: "replies",
    leaks.a_variant_that_tells: "speech",
    leaks.a_cue_that_tells: "speech",
    leaks.a_soundscape_that_tells: "soundscape",
    leaks.a_count_on_the_oled_alone: "OLED pixels",
    leaks.a_line_in_pythons_log: "Python's log",
    leaks.a_bot_whose_pace_tells: "bots' timing",
    leaks.a_restart_that_tells: "public log",
}
PLANTS = [(leak, game, route) for leak, route in ROUTES.items() for game in GAMES]
# Random twins seldom have two of Werewolf's quiet dawns, so `test_quiet_dawn` makes them by hand.
PLANTS += [(leaks.a_dawn_that_says_why, game, "speech") for game in ("at-night", "egghunt")]
MOST_EVENINGS = 100


def hunt(game, route, changes, head_count=6):
    for seed in range(MOST_EVENINGS):
        try:
            Audit(game).examine(Evening(game, head_count, seed, bots=1), only=changes)
        except Leak as caught:
            if route in caught.routes:
                return
    pytest.fail(f"It went unnoticed in {MOST_EVENINGS} games.")


@pytest.mark.parametrize(("leak", "game_id", "route"), PLANTS)
def test_a_planted_leak_is_caught(leak, game_id, route, monkeypatch):
    leak(leaks.Planter(GAMES[game_id], monkeypatch))
    hunt(GAMES[game_id], route, ("cards", "silence") * 2)


def test_a_dead_roles_call_skipped_is_caught(monkeypatch):
    """Only Werewolf calls a role that can be dead."""
    leaks.a_dead_roles_call_skipped(leaks.Planter(GAMES["werewolf"], monkeypatch))
    hunt(GAMES["werewolf"], "speech", ("cards of the dead",) * 4, head_count=8)
