from tests.engine.games.egghunt.hunting import Hunt


def test_clumsys_victim_learns_the_thief_and_its_heir_learns_the_giver():
    hunt = Hunt("clumsy", "love")
    hunt.night(Ada="Bo Cy")
    assert hunt.told("Bo") == ["Ada stole your Love Egg."]
    assert hunt.told("Cy") == ["The Clumsy Egg has passed to you from Ada."]
    assert hunt.eggs("Ada") == ["love"]


def test_clumsy_passes_by_name_and_not_by_wealth():
    hunt = Hunt("clumsy")
    hunt.dusk()
    hunt.use("Ada", "Bo")
    assert hunt.choices("Ada") == ["Bo", "Cy", "Di", "Ed", "random", "back"]
