"""Brisk and quick nights."""

import pytest
from msgspec.structs import replace

from tests.engine.games.werewolf.village import Village

MANY = "werewolf hexer cub witch cupid seer doctor tracker piper jailer"


def on_the_open_screen(prompt):
    """Tiles are drawn from `among`, whether or not they are choices."""
    return replace(prompt, choices=tuple(choice for choice in prompt.choices if choice.minor), data=None)


def test_a_quick_night_asks_everyone_at_once_and_ends_when_all_have_answered():
    game = Village(night="quick").until("turn")
    assert (game.phase.seconds, game.phase.secret, game.phase.turns) == (45, False, True)
    for player, target in {
        "Ada": "Ed",
        "Bo": "Ed",
        "Cy": "Cy",
        "Ed": "Ada",
        "Flo": "Ada",
        "Gus": "Di",
    }.items():
        assert game.flash(player) is None
        game.answer(player, target)
        assert game.flash(player) == f"You have chosen {target}."
    game.answer("Di", "Bo")
    assert (game.phase.key, game.phase.seconds, game.said()) == ("results", 4, "")
    assert game.flash("Di") == "Bo is a werewolf." and all(map(game.flash, game.players))
    assert (game.listen().dead, game.flash("Di")) == (["Ed"], None)
    assert "Gus suspected Di." in game.recap()


def test_a_turn_that_runs_out_of_time_keeps_its_picks_and_shows_everyone_a_result():
    game = Village(night="quick").until("results", Ada="Ed")
    assert {game.flash(player) for player in game.players[1:]} == {"You have chosen nobody."}
    assert game.listen().dead == ["Ed"]


def test_a_brisk_night_shuts_eyes_for_the_pack_alone_however_many_roles_there_are():
    game, phases = Village(MANY, 12, night="brisk").until("nightfall"), []
    while game.state.night:
        phases.append((game.phase.key, game.phase.secret))
        game.timeout()
    assert phases == [
        ("nightfall", True),
        ("pack", True),
        ("after-pack", True),
        ("turn", False),
        ("news", False),
    ]


def test_in_a_brisk_turn_the_pack_only_names_suspects():
    game = Village(night="brisk").night(Ada="Ed Flo", Cy="Gus", Di="Ada")
    assert (game.dead, game.notes("Di")) == (["Ed"], ["Ada is a werewolf."])
    assert "Ada suspected Flo." in game.recap()


@pytest.mark.parametrize("night", ["brisk", "quick"])
def test_every_step_looks_the_same_whatever_the_card(night):
    game = Village(MANY, 12, night=night).until("turn")
    for _ in range(2):
        prompts = [on_the_open_screen(game.question(player)) for player in game.players]
        assert prompts == [prompts[0]] * 12 and prompts[0].among == game.players
        assert not any(map(game.flash, game.players))
        for player in game.players:
            game.answer(player, game.choices(player)[0])
    assert game.phase.key == "news"


def test_what_a_step_does_is_written_behind_the_card():
    game = Village(night="quick").until("turn")
    assert game.card("Di") == ("seer", "Whom do you look into?")
    assert "Name a suspect" in game.card("Ed")[1]


@pytest.mark.parametrize(
    ("cast", "night", "steps"),
    [
        ("werewolf seer doctor", "quick", [1, 1]),
        ("werewolf seer cupid", "brisk", [2, 1]),
        ("werewolf witch", "brisk", [1, 1]),
        ("werewolf witch", "quick", [2, 2]),
        ("hexer seer", "brisk", [1, 1]),
        ("hexer seer", "quick", [2, 2]),
        ("hexer cub", "quick", [2, 3]),
        ("werewolf vigilante", "brisk", [0, 1]),
    ],
)
def test_the_steps_are_the_most_that_any_role_in_the_deck_can_need_that_night(cast, night, steps):
    game, counted = Village(cast, night=night), []
    for _ in steps:
        game.until("turn" if night == "quick" else "pack")
        counted.append(game.state.night.steps)
        game.night()
    assert counted == steps


def test_a_dead_witch_still_costs_two_steps_until_she_is_revealed():
    for reveal, steps in ((False, 2), (True, 1)):
        game = Village("werewolf witch seer", night="quick", reveal=reveal).night(Ada="Bo").until("turn")
        assert game.state.night.steps == steps


def test_nobody_who_picked_a_leaver_is_asked_again():
    game = Village(night="quick").until("turn")
    game.answer("Ada", "Ed")
    game.leave("Ed")
    assert game.question("Ada") is None
    assert game.night().dead == ["Ed"]


def test_the_witch_saves_or_poisons_with_the_one_pick_of_a_brisk_night():
    def dead(pick):
        game = Village("werewolf witch", night="brisk").until("turn", Ada="Ed")
        assert game.card("Bo")[-1].startswith("Pick the pack's victim to save them")
        assert game.choices("Bo") == ["Ada", "Cy", "Di", "Ed", "Flo", "Gus", "nobody"]
        return game.night(Bo=pick).dead

    assert [dead(pick) for pick in ("Ed", "Cy", "nobody")] == [[], ["Cy", "Ed"], ["Ed"]]


def test_once_a_bottle_is_empty_the_witchs_pick_is_for_the_other():
    game = Village("werewolf witch", night="brisk").night(Ada="Ed", Bo="Cy").until("turn", Ada="Flo")
    assert game.choices("Bo") == ["Flo", "nobody"]
    game = Village("werewolf witch", night="brisk").night(Ada="Ed", Bo="Ed").until("turn", Ada="Flo")
    assert game.question("Bo").data.power == "poison"


def test_in_a_brisk_turn_of_two_steps_the_witch_has_one_for_each_bottle():
    assert Village("werewolf witch cupid", night="brisk").night(Ada="Ed", Bo="Ed Flo").dead == ["Flo"]
