from tests.engine.games.egghunt.hunting import Hunt


def test_a_heal_that_stops_a_death_adds_two_points_to_the_egg_named():
    hunt = Hunt("love holy", "possessed")
    hunt.night(Ada="Cy holy", Bo="Cy")
    assert (len(hunt.alive), hunt.egg("holy").points, hunt.egg("love").points) == (5, 3, 2)
    assert not hunt.told("Cy")


def test_love_heals_its_own_holder_of_poison():
    hunt = Hunt("love", "poison")
    hunt.use("Bo", "poison", "Ada")
    hunt.night(Ada="Ada")
    hunt.dusk()
    assert (len(hunt.alive), hunt.score("Ada")) == (5, 4)


def test_a_heal_that_was_not_needed_pays_nothing():
    hunt = Hunt("love", "possessed", "hardboiled")
    hunt.night(Ada="Di")
    hunt.night(Ada="Cy", Bo="Cy")
    assert hunt.score("Ada") == 2


def test_if_the_named_egg_is_gone_the_held_egg_is_paid():
    hunt = Hunt("love golden", "possessed", "sneaky")
    hunt.night(Ada="Di golden", Bo="Di", Cy="Ada")
    assert (hunt.egg("love").points, hunt.egg("golden").points) == (4, 5)


def test_a_heal_pays_once_even_if_it_both_cures_and_saves():
    hunt = Hunt("love", "possessed", "poison")
    hunt.use("Cy", "poison", "Di")
    hunt.night(Ada="Di", Bo="Di")
    assert hunt.score("Ada") == 4


def test_of_two_heals_the_earlier_is_paid():
    hunt = Hunt("love", "possessed", "golden holy")
    hunt.night(Ada="Di", Bo="Di", Cy="heal Di")
    assert (hunt.score("Ada"), hunt.egg("holy").points) == (2, 3)


def test_a_healer_who_dies_that_night_is_still_paid():
    hunt = Hunt("love holy", "possessed", "golden")
    hunt.night(Ada="Di holy", Bo="Di", Cy="attack Ada")
    assert ("Ada" in hunt.alive, hunt.score("Ada")) == (False, 3)
