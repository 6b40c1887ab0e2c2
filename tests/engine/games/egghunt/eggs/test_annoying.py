from tests.engine.games.egghunt.hunting import FAILED, Hunt


def test_annoying_blocks_an_action_and_learns_nothing():
    hunt = Hunt("annoying", "possessed")
    hunt.night(Ada="Bo", Bo="Ada")
    assert (hunt.told("Ada"), hunt.told("Bo")) == (["You used your egg to block Bo."], [FAILED])
    assert len(hunt.alive) == 5


def test_an_idle_player_never_learns_of_a_block():
    hunt = Hunt("annoying", "possessed")
    hunt.night(Ada="Bo")
    assert not hunt.told("Bo")
