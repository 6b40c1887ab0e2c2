from tests.engine.games.egghunt.hunting import Hunt


def test_possessed_attacks_another_player_night_after_night():
    hunt = Hunt("possessed", seats=6)
    hunt.dusk()
    hunt.use("Ada")
    assert "Ada" not in hunt.choices("Ada")
    hunt.pick("Ada", "back")
    for victim in ("Bo", "Cy", "Di", "Ed"):
        hunt.night(Ada=victim)
    assert (hunt.alive, hunt.eggs("Ada")) == (["Ada", "Flo"], ["possessed"])


def test_possessed_goes_to_the_killer_even_from_the_collection():
    hunt = Hunt("love possessed nosy")
    hunt.lynch("Ada", hammer="Bo")
    assert (hunt.eggs("Bo"), hunt.eggs("Ada")) == (["love", "possessed"], ["nosy"])


def test_with_no_killer_possessed_goes_with_the_held_egg():
    hunt = Hunt("love possessed")
    hunt.leave("Ada")
    assert hunt.owner("possessed") == hunt.owner("love") != "Ada"
