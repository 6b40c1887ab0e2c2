"""The house rules, and the ghosts. Ada and Bo are the werewolves, Cy is the doctor and Di the seer."""

import pytest

from engine.rules.occasion import Occasion
from tests.engine.games.werewolf.village import Village

ED_DIED_FIRST = Occasion(games_played=1, last_first_out=("Ed",))


@pytest.mark.parametrize(
    ("reveal", "told", "badges"),
    [
        (False, None, {}),
        (True, "Di was the seer.", {"Di": "Seer", "Ada": "Werewolf"}),
        ("team", "Di was with the village.", {"Di": "Village", "Ada": "Werewolves"}),
    ],
)
def test_reveal_tells_the_role_or_the_team_of_the_dead(reveal, told, badges):
    game = Village(reveal=reveal).night(Ada="Di")
    assert told in game.transcript() if told else "Di was" not in game.transcript()
    assert game.condemn("Ada").badges == badges


@pytest.mark.parametrize(
    "ends_it", [lambda game: game.answer("Ed", "done"), Village.advance, Village.timeout]
)
def test_the_condemned_has_15_seconds_of_last_words_before_they_die_and_are_revealed(ends_it):
    game = Village(last_words=True, reveal=True).night().condemn("Ed")
    assert (game.phase.seconds, game.scene.speaker, game.dead, game.scene.ghosts) == (15, "Ed", [], ())
    assert "role_was" not in game.heard()
    ends_it(game)
    assert game.listen().badges == {"Ed": "Villager"}


def test_someone_who_leaves_during_their_last_words_keeps_their_role_hidden():
    game = Village(last_words=True, reveal=True).night().condemn("Ed")
    game.leave("Ed")
    assert (game.phase.key, game.dead, game.badges) == ("reaction", ["Ed"], {})


def test_in_a_peaceful_first_night_roles_meet_and_learn_and_nobody_attacks():
    game = Village("werewolf werewolf doctor seer witch serial-killer", 9, first_night="peaceful")
    assert game.fork().called() == ["pack", "seer"]
    game.until("pack")
    assert game.question("Ada") is None and "Look at each other" in game.flash("Ada")
    assert game.night(Di="Ada").notes("Di") == ["Ada is a werewolf."]
    assert game.night(Ada="Gus").dead == ["Gus"]


def test_the_last_games_first_victim_is_announced_and_spared_for_one_night():
    game = Village("werewolf serial-killer witch", occasion=ED_DIED_FIRST, spare_first_victim=True)
    assert "Ed cannot be attacked tonight" in game.said()
    for call, player in (("pack", "Ada"), ("witch", "Cy"), ("serial-killer", "Bo")):
        assert "Flo" in game.until(call).choices(player) and "Ed" not in game.choices(player)
    assert game.night().night(Ada="Ed").dead == ["Ed"]


def test_without_the_rule_the_last_games_first_victim_is_fair_game():
    assert Village(occasion=ED_DIED_FIRST).night(Ada="Ed").dead == ["Ed"]


def aside(game, ghost, kind):
    return next((prompt for prompt in game.view(ghost).prompts if prompt.kind == kind and prompt.aside), None)


def test_a_ghost_guesses_once_a_round_in_secret_and_the_best_guesser_is_crowned():
    game = Village(head_count=9).night(Ada="Ed")
    before = game.view("Flo")
    game.answer("Ed", "Ada", prompt="guess")
    assert aside(game, "Ed", "guess") is None and game.view("Flo") == before
    assert game.notes("Ed") == ["You named Ada as a werewolf."]
    game.condemn("Ada").night(Bo="Flo")
    for ghost, guess in {"Ed": "Bo", "Flo": "Bo", "Ada": "Bo"}.items():
        game.answer(ghost, guess, prompt="guess")
    game.condemn("Bo")
    crown = game.game.awards(game.state, game.journal.recap)[-1]
    assert (crown.players, game.text(crown.reason)) == (("Ed",), "2 right guesses from beyond the grave")


def test_a_dead_werewolf_guesses_like_the_rest_but_does_not_score():
    game = Village().night().condemn("Ada").night()
    game.answer("Ada", "Bo", prompt="guess")
    game.condemn("Bo")
    assert "Wisest ghost" not in [
        game.text(a.title) for a in game.game.awards(game.state, game.journal.recap)
    ]


def test_only_the_dead_read_the_ghosts_chat():
    game = Village(head_count=9).night(Ada="Ed").condemn("Flo")
    before = [game.view(player) for player in game.alive]
    game.answer("Ed", prompt=aside(game, "Ed", "chat").key, text="It was {Ada}")
    assert list(map(game.text, aside(game, "Flo", "chat").text.thread)) == ["Ed: It was {Ada}"]
    assert [game.view(player) for player in game.alive] == before and not game.latest


def test_ghosts_have_nothing_on_their_phones_while_eyes_are_shut():
    game = Village().night(Ada="Ed").until("pack", Ada="Flo")
    assert (game.view("Ed").prompts, game.flash("Ed"), game.card("Ed")) == ((), None, ("villager",))


def test_no_turn_waits_for_a_ghost():
    game = Village(night="quick").night(Ada="Ed").until("turn")
    for player in game.alive:
        game.answer(player, game.choices(player)[0])
    assert game.phase.key == "results" and aside(game, "Ed", "guess")


def test_a_ghost_who_sees_all_is_told_to_keep_watching_and_follows_the_night_on_the_open_screen():
    game = Village(ghosts_see_all=True).night(Ada="Ed")
    assert "Werewolf: Ada and Bo" in game.card("Ed") and aside(game, "Ed", "guess") is None
    assert game.card("Flo") == ("villager",)
    assert game.until("pack").heard().count("coach.ghosts") == 1
    assert "Keep your eyes open" in game.text(game.view("Ed").secrets.hint)
    assert game.flash("Ed") == "Awake now: Ada and Bo."
    game.answer("Ada", "Flo")
    assert game.flash("Ed") == "Tonight Ada picks Flo."
    # The doctor, awake beside the ghost, must not read the pack's choice there.
    assert game.until("doctor").flash("Ed") == "Awake now: Cy."
    assert game.night().flash("Ed") is None
