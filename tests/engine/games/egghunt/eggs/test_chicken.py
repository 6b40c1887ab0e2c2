from tests.engine.games.egghunt.hunting import FAILED, Hunt


def test_every_later_action_aimed_at_the_chicken_fails_helpful_ones_too():
    hunt = Hunt("chicken", "annoying", "love", "possessed", "nosy")
    hunt.night(Ada="", Bo="Ada", Cy="Ada", Di="Ada", Ed="watch Ada")
    assert [hunt.told(player) for player in hunt.players[1:]] == [[FAILED]] * 4
    assert "Ada" in hunt.alive


def test_an_unused_chicken_shields_nobody():
    hunt = Hunt("chicken", "possessed")
    hunt.night(Ada="")
    hunt.night(Bo="Ada")
    assert "Ada" not in hunt.alive
