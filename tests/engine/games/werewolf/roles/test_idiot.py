from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_first_time_the_idiot_is_revealed_and_lives_the_day_ends_and_they_vote_no_more():
    game = Village("werewolf idiot", 8).night().condemn("Bo")
    assert (game.dead, game.badges, game.phase.key) == ([], {"Bo": "Idiot"}, "reaction")
    assert (game.night().question("Bo"), game.scene.majority) == (None, 4)


def test_the_second_time_the_idiot_dies():
    assert Village("werewolf idiot").night().condemn("Bo").night().condemn("Bo").dead == ["Bo"]


def test_no_jury_waits_for_the_idiot():
    game = Village("werewolf idiot", 5, day="trial").night().vote("Bo", "Ada", "Cy").until("jury")
    game.vote("guilty", "Ada", "Cy", "Di", "Ed").night().vote("Ada", "Cy", "Di").until("jury")
    assert game.vote("guilty", "Cy", "Di", "Ed").listen().winners == ["Bo", "Cy", "Di", "Ed"]
