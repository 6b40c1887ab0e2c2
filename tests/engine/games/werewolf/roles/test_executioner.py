from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(lambda state, seat: state.hands[seat].marks.get("target"))


def after_gus(cast="werewolf executioner"):
    game = Village(cast)
    game.state.hands["Bo"].marks["target"] = "Gus"
    return game


def test_the_target_is_dealt_from_the_village():
    games = [Village("werewolf executioner minion tanner", 6, seed=str(seed)) for seed in range(12)]
    assert {game.card("Bo")[1] for game in games} == {"Your target: Ed", "Your target: Flo"}


def test_the_executioner_wins_if_the_target_is_condemned_even_if_they_die_later():
    game = after_gus().night().condemn("Gus")
    assert (game.winners, game.card("Bo")[0]) == ([], "executioner")
    assert "Bo" in game.night(Ada="Bo").condemn("Ada").winners


def test_a_dead_executioner_gains_nothing():
    assert "Bo" not in after_gus().night(Ada="Bo").condemn("Gus").night().condemn("Ada").winners


def test_a_condemned_idiot_counts():
    game = after_gus("werewolf executioner villager villager villager villager idiot").night().condemn("Gus")
    assert "Bo" in game.night().condemn("Ada").winners


def test_if_the_target_dies_otherwise_the_executioner_becomes_a_tanner():
    game = after_gus().night(Ada="Gus")
    assert game.card("Bo") == ("tanner",)
    assert "Bo" in game.condemn("Bo").night().condemn("Ada").winners


def test_so_too_if_the_target_leaves():
    game = after_gus().night()
    game.leave("Gus")
    assert game.card("Bo") == ("tanner",)


def test_an_executioner_in_love_keeps_the_win():
    game = after_gus("werewolf executioner cupid").night(Cy="Bo Di").condemn("Gus")
    assert game.night().condemn("Ada").winners == ["Bo", "Cy", "Ed", "Flo", "Gus"]
