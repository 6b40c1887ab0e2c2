from tests.engine.games.egghunt.hunting import Hunt


def test_only_the_held_eggs_ability_can_be_used():
    hunt = Hunt("holy possessed")
    hunt.dusk()
    assert not hunt.can_use("Ada")
    hunt.hold("Ada", "possessed")
    hunt.night(Ada="Bo")
    assert "Bo" not in hunt.alive


def test_a_gained_egg_goes_to_an_empty_hand_else_to_the_collection():
    hunt = Hunt("love", "nosy")
    hunt.gift("Ada", "Cy")
    hunt.gift("Bo", "Cy")
    assert hunt.eggs("Cy") == ["love", "nosy"]


def test_an_emptied_hand_takes_the_newest_egg_of_the_collection():
    hunt = Hunt("love nosy holy magnet")
    hunt.dusk()
    hunt.hold("Ada", "nosy")
    hunt.night()
    hunt.gift("Ada", "Bo")
    assert hunt.eggs("Ada")[0] == "magnet"


def test_who_has_no_egg_is_public_by_day_alone():
    hunt = Hunt("love", "nosy", "holy", "magnet")
    assert list(hunt.view("Ada").scene.badges) == ["Ed"]
    assert hunt.card("Ed") is None
    hunt.dusk()
    assert not hunt.view("Ada").scene.badges


def test_uses_times_spent_and_bonus_points_travel_with_an_egg():
    hunt = Hunt("cleaner")
    hunt.wear("cleaner", uses=2, times_spent=2)
    hunt.night(Ada="")
    hunt.gift("Ada", "Bo")
    assert hunt.card("Bo") == ["cleaner", "3 points", "1 use left", "Then it rots"]


def test_a_phone_shows_the_held_egg_the_collection_and_the_score():
    hunt = Hunt("sneaky golden holy")
    secrets = hunt.view("Ada").secrets
    assert hunt.card("Ada")[:3] == ["sneaky", "3 points", "2 uses left"]
    assert [card.id for card in secrets.stash] == ["golden", "holy"]
    assert hunt.text(secrets.facts[0]) == "Your score: 9 points"
