from tests.engine.games.egghunt.hunting import Hunt


def test_sneaky_robs_unnamed_into_the_collection():
    hunt = Hunt("sneaky", "love")
    hunt.night(Ada="Bo")
    assert (hunt.eggs("Ada"), hunt.told("Bo")) == (["sneaky", "love"], ["Your Love Egg was stolen."])


def test_the_loot_of_sneakys_last_use_becomes_the_held_egg_at_once():
    hunt = Hunt("sneaky holy", "hardboiled", "possessed nosy", "love", "magnet")
    hunt.wear("sneaky")
    hunt.night(Ada="Bo", Cy="Ada")
    assert (hunt.eggs("Ada"), hunt.eggs("Bo"), len(hunt.alive)) == (["hardboiled", "holy"], ["sneaky"], 5)
