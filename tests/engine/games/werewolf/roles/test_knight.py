import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_a_challenged_member_of_the_pack_dies_and_night_falls():
    game = Village("werewolf alpha knight").night().use_power("Cy", "Bo").listen()
    assert (game.dead, game.badges, game.phase.key) == (["Bo"], {"Cy": "Knight"}, "reaction")
    assert len(game.night().view("Cy").prompts[-1].choices) == 1


@pytest.mark.parametrize("target", ["lycan", "minion", "serial-killer"])
def test_against_anyone_else_the_knight_dies_and_the_day_goes_on_with_its_votes(target):
    game = Village(f"werewolf {target} knight").night().vote("Ada", "Cy", "Di").vote("Cy", "Ed")
    game.use_power("Cy", "Bo").listen()
    assert (game.dead, game.state.stage, game.scene.votes) == (["Cy"], "day", {"Di": "Ada"})


def test_there_is_no_challenge_during_a_trial():
    game = Village("werewolf knight", day="trial").night().vote("Bo", "Ada", "Cy", "Di")
    assert game.view("Bo").prompts[-1] == game.view("Cy").prompts[-1]


def test_neither_death_is_a_condemnation():
    game = Village("werewolf knight executioner", last_words=True)
    game.state.hands["Cy"].marks["target"] = "Bo"
    game.night().use_power("Bo", "Gus").listen()
    assert "last_words" not in game.heard() and game.card("Cy") == ("tanner",)
