from tests.engine.games.egghunt.hunting import Hunt


def test_a_dealt_potato_explodes_at_the_end_of_night_two_and_its_owner_sees_the_fuse():
    hunt = Hunt("potato")
    assert hunt.alarms("Ada") == ["Your potato explodes at the end of Night 2."]
    hunt.night()
    hunt.dusk()
    assert "Ada" in hunt.alive
    hunt.night()
    assert ("Ada" in hunt.alive, hunt.owner("potato")) == (False, None)


def test_received_by_day_it_explodes_at_the_end_of_the_second_day_after():
    hunt = Hunt("potato")
    hunt.gift("Ada", "Bo")
    hunt.night()
    hunt.night()
    assert "Day 3" in hunt.alarms("Bo")[0]
    hunt.dusk()
    assert hunt.alive == ["Ada", "Cy", "Di", "Ed"]


def test_received_by_night_it_explodes_at_the_end_of_the_second_night_after():
    hunt = Hunt("potato", "possessed")
    hunt.night(Bo="Ada")
    hunt.night()
    hunt.dusk()
    assert "Bo" in hunt.alive
    hunt.night()
    assert "Bo" not in hunt.alive


def test_it_burns_in_the_collection_and_kills_whatever_protects_with_no_killer():
    hunt = Hunt("hardboiled potato holy", "love")
    hunt.night()
    hunt.night(Bo="Ada")
    assert (hunt.eggs("Ada"), hunt.owner("hardboiled") in hunt.alive) == (["holy"], True)


def test_a_held_potato_is_the_only_egg_that_its_blast_costs():
    hunt = Hunt("potato golden")
    hunt.night()
    hunt.night()
    assert hunt.score("Ada") == 5


def test_it_stops_burning_in_a_dead_players_collection():
    hunt = Hunt("love potato")
    hunt.lynch("Ada", hammer="Bo")
    hunt.night()
    hunt.night()
    assert (hunt.eggs("Ada"), "died.blast" in hunt.announced()) == (["potato"], False)


def test_it_searches_for_the_fork_and_takes_only_that():
    hunt = Hunt("potato", "golden", "love fork")
    hunt.night(Ada="Bo")
    assert (hunt.told("Ada"), hunt.eggs("Bo")) == (["Bo does not have the Fork."], ["golden"])
    hunt.night(Ada="Cy")
    assert (hunt.score("Ada"), hunt.told("Cy"), len(hunt.alive)) == (5, ["Your Fork was stolen."], 5)


def test_a_defused_potato_never_burns_or_searches_again():
    hunt = Hunt("potato fork")
    hunt.gift("Ada", "Bo")
    hunt.dusk()
    assert (hunt.card("Bo"), hunt.can_use("Bo")) == (["potato", "5 points", "Defused"], False)
