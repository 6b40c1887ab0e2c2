from tests.engine.games.egghunt.hunting import Hunt, over_seeds


def poisoned(*others):
    hunt = Hunt("poison", *others)
    hunt.use("Ada", "poison", "Bo")
    return hunt


def test_the_victim_is_told_at_once_privately_and_not_by_whom():
    hunt = poisoned()
    assert (hunt.told("Bo"), hunt.announced()) == (["Somebody has poisoned you."], [])
    hunt.vote("Bo", "Cy")
    assert "You are poisoned: find a cure before Day 2 ends." in hunt.alarms("Bo")


def test_the_victim_dies_at_the_end_of_the_next_day_and_the_poisoner_is_the_killer():
    hunt = poisoned("love")
    hunt.night()
    assert "Bo" in hunt.alive
    hunt.gift("Ada", "Cy")
    hunt.dusk()
    assert ("Bo" in hunt.alive, hunt.eggs("Ada"), "Ada" in hunt.said()) == (False, ["love"], False)


def test_a_dead_poisoner_collects_the_victims_egg():
    hunt = poisoned("golden")
    hunt.lynch("Ada", hammer="Cy")
    hunt.night()
    hunt.dusk()
    assert hunt.score("Ada") == 5


def test_the_antidote_cures_and_its_holder_may_take_it():
    hunt = poisoned()
    hunt.night()
    hunt.gift("Ada", "Bo")
    hunt.use("Bo", "antidote", "Bo")
    hunt.dusk()
    assert len(hunt.alive) == 5


def test_the_egg_works_once_a_day_whoever_holds_it():
    hunt = poisoned()
    assert not hunt.can_use("Ada")
    hunt.gift("Ada", "Cy")
    assert not hunt.can_use("Cy")
    hunt.dusk()
    assert not hunt.can_use("Cy")
    hunt.night()
    assert hunt.can_use("Cy")


def test_poisoning_the_poisoned_costs_the_use_and_does_nothing():
    hunt = poisoned("love", "golden")
    hunt.night()
    hunt.use("Cy", "poison", "Bo")
    assert (hunt.told("Bo"), hunt.egg("golden").uses) == ([], 2)
    hunt.dusk()
    assert hunt.owner("love") == "Ada"


def test_curing_the_healthy_costs_the_use_and_does_nothing():
    hunt = Hunt("poison")
    hunt.use("Ada", "antidote", "Bo")
    assert (hunt.told("Bo"), hunt.egg("poison").uses) == ([], 1)


def test_spent_poison_passes_at_once_to_a_random_player():
    def heir(seed):
        hunt = Hunt("poison", "golden", seed=seed)
        hunt.wear("poison")
        hunt.use("Ada", "poison", "Bo")
        return hunt.owner("poison")

    assert over_seeds(heir) == {"Bo", "Cy", "Di", "Ed"}
