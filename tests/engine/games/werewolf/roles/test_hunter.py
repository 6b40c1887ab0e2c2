import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_hunter_is_named_whatever_reveal_says_and_has_20_seconds_to_shoot():
    game = Village("werewolf werewolf hunter").night(Ada="Cy")
    assert (game.dead, game.badges, game.phase.seconds) == (["Cy"], {"Cy": "Hunter"}, 20)
    game.answer("Cy", "Ada")
    assert (game.listen().dead, game.phase.key) == (["Ada", "Cy"], "day")


@pytest.mark.parametrize(
    "holds_fire", [lambda game: game.answer("Cy", "nobody"), Village.timeout, lambda game: game.leave("Cy")]
)
def test_the_hunter_may_shoot_nobody(holds_fire):
    game = Village("werewolf werewolf hunter").night().condemn("Cy")
    holds_fire(game)
    assert (game.dead, game.phase.key) == (["Cy"], "reaction")


def test_nothing_stops_the_shot():
    game = Village("werewolf hunter doctor elder").night(Ada="Bo", Cy="Di")
    game.answer("Bo", "Di")
    assert game.listen().dead == ["Bo", "Di"]


def test_a_hunter_who_leaves_does_not_shoot():
    game = Village("werewolf hunter").night()
    game.leave("Bo")
    assert (game.phase.key, game.badges) == ("day", {})


def test_the_game_is_not_checked_and_nobody_is_a_ghost_until_the_shot_has_settled():
    game = Village("werewolf hunter", 4, ghosts_see_all=True).night(Ada="Cy").condemn("Bo")
    assert (game.winners, game.scene.ghosts, game.card("Bo")) == ([], ("Cy",), ("hunter",))
    game.answer("Bo", "Ada")
    assert game.listen().winners == ["Bo", "Cy", "Di"]
