from tests.engine.games.egghunt.hunting import Hunt


def test_a_failed_lynch_is_announced_and_ends_the_day():
    hunt = Hunt("hardboiled")
    hunt.lynch("Ada", hammer="Bo")
    assert (hunt.announced()[1:], hunt.eggs("Ada"), len(hunt.alive)) == (
        ["lynch_failed", "night"],
        ["hardboiled"],
        5,
    )


def test_no_attack_kills_its_holder_but_the_collection_does_not_count():
    hunt = Hunt("hardboiled love", "possessed")
    hunt.night(Bo="Ada")
    assert "Ada" in hunt.alive
    hunt.dusk()
    hunt.hold("Ada", "love")
    hunt.night(Bo="Ada")
    assert "Ada" not in hunt.alive


def test_it_must_still_be_held_at_dawn():
    hunt = Hunt("possessed", "hardboiled", "sneaky")
    hunt.night(Ada="Bo", Cy="Bo")
    assert "Bo" not in hunt.alive


def test_it_is_no_cure_and_its_holder_dies_at_the_first_dusk_without_it():
    hunt = Hunt("hardboiled", "poison")
    hunt.use("Bo", "poison", "Ada")
    hunt.night()
    hunt.night()
    assert hunt.alarms("Ada") == ["You are poisoned: find a cure before Day 3 ends."]
    hunt.gift("Ada", "Cy")
    hunt.dusk()
    assert "Ada" not in hunt.alive
