"""What is demanded of the first three games is spelled out here, so that no change of traits can ease it."""

from types import SimpleNamespace

import pytest

from engine.games import GAMES
from engine.rules.traits import Traits
from tests.engine.conformance.demands import least_for_each_change, planted_leaks
from tests.engine.conformance.secrecy import Audit

FOR_EACH_CHANGE = {"twins": 10, "late rounds": 4, "past a dawn": 3, "living seats": 30, "dead seats": 10}
IN_ALL = {"restarts in a secret phase": 4, "leavers": 3, "bots": 5}
CHANGES = {"cards", "picks", "timing", "silence", "dice to come"}
ROUTES = {
    "a_field_in_a_view": "views",
    "a_field_that_only_the_dead_see": "views",
    "a_field_that_shows_only_in_late_rounds": "views",
    "a_shared_counter_in_prompt_ids": "views",
    "a_shared_counter_of_events": "views",
    "a_secret_phase_that_ends_early": "clock",
    "a_secret_phase_whose_length_tells": "clock",
    "the_order_of_choices": "views",
    "a_refusal_that_tells": "replies",
    "a_variant_that_tells": "speech",
    "a_cue_that_tells": "speech",
    "a_soundscape_that_tells": "soundscape",
    "a_count_on_the_oled_alone": "OLED pixels",
    "a_line_in_pythons_log": "Python's log",
    "a_bot_whose_pace_tells": "bots' timing",
    "a_restart_that_tells": "public log",
}
DAWN = {"a_dawn_that_says_why": "speech"}


def routes_of(game):
    return {leak.__name__: route for leak, route in planted_leaks(game).items()}


@pytest.mark.parametrize(
    ("game", "changes", "cases"),
    [
        ("werewolf", {"cards of the dead"}, {"night=brisk", "day=trial", "holders of witch"}),
        ("at-night", {"tokens"}, {"night=quick", "clues=True"}),
        ("egghunt", {"eggs in play", "fortunes"}, {"pace=forum", "eggs=starter"}),
    ],
)
def test_the_first_games_owe_every_minimum(game, changes, cases):
    audit = Audit(GAMES[game])
    owed = audit.shortfalls()
    assert owed.pop(None) == IN_ALL | dict.fromkeys(audit.cases | cases, 3)
    assert owed == dict.fromkeys(CHANGES | changes, FOR_EACH_CHANGE)


@pytest.mark.parametrize(("game", "more"), [("werewolf", {}), ("at-night", DAWN), ("egghunt", DAWN)])
def test_the_first_games_get_every_planted_leak(game, more):
    assert routes_of(GAMES[game]) == ROUTES | more


@pytest.mark.parametrize(
    ("game", "more"),
    [
        ("werewolf", {"eyes_shut", "open_votes", "text"}),
        ("at-night", {"eyes_shut"}),
        ("egghunt", {"open_votes", "text"}),
    ],
)
def test_the_first_games_have_the_traits_by_which_other_tests_choose_them(game, more):
    assert all(getattr(GAMES[game].traits, trait) for trait in {"nights", "deaths", "many_rounds", *more})


def test_a_game_with_no_night_no_deaths_and_one_round_is_spared_only_what_cannot_happen_in_it():
    game = SimpleNamespace(id="charades", traits=Traits())
    assert least_for_each_change(game) == {"twins": 10, "living seats": 30}
    assert ROUTES.keys() - routes_of(game).keys() == {
        "a_field_that_only_the_dead_see",
        "a_field_that_shows_only_in_late_rounds",
    }
