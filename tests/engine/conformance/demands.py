"""What the suite demands of a game, which follows from its traits."""

from tests.engine.conformance import leaks

# For the holders of each card that was dealt or that a deck can hold,
# and for each way to set a switch or a named setting.
LEAST_FOR_EACH_CASE = 3
LEAST_IN_ALL = {"restarts in a secret phase": 4, "leavers": 3, "bots": 5}


def least_for_each_change(game):
    """Only twins whose hidden facts differed while they were compared count towards these."""
    traits = game.traits
    return {
        "twins": 10,
        "living seats": 30,
        **({"late rounds": 4} if traits.many_rounds else {}),
        **({"past a dawn": 3} if traits.nights else {}),
        **({"past a count": 3} if traits.many_rounds and not traits.nights else {}),
        **({"dead seats": 10} if traits.deaths else {}),
    }


def planted_leaks(game):
    """Each leak that has to be caught in this game, and the route by which it has to be."""
    traits = game.traits
    routes = {
        leaks.a_field_in_a_view: "views",
        leaks.a_shared_counter_in_prompt_ids: "views",
        leaks.a_shared_counter_of_events: "views",
        # A night has a clock, but a ballot need not.
        leaks.a_secret_phase_that_ends_early: "clock" if traits.nights else "views",
        leaks.a_secret_phase_whose_length_tells: "clock",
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
    if traits.deaths:
        routes[leaks.a_field_that_only_the_dead_see] = "views"
    if traits.many_rounds:
        routes[leaks.a_field_that_shows_only_in_late_rounds] = "views"
    # Random twins seldom have two of Werewolf's quiet dawns, so `test_quiet_dawn` makes them by hand.
    if traits.nights and traits.deaths and game.id != "werewolf":
        routes[leaks.a_dawn_that_says_why] = "speech"
    return routes
