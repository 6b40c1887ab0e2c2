from tests.engine.games.egghunt.hunting import Hunt, over_seeds

PIECES = ("fragment1", "fragment2", "fragment3")


def rebuilt(seed="seed"):
    hunt = Hunt("fragment1 fragment2", "fragment3", seed=seed)
    hunt.gift("Bo", "Ada")
    return hunt


def test_a_fragment_is_an_egg_of_one_point_with_no_ability():
    hunt = Hunt("fragment1", "sneaky")
    hunt.dusk()
    assert (hunt.card("Ada"), hunt.can_use("Ada")) == (["fragment", "1 point"], False)
    hunt.night(Bo="Ada")
    assert hunt.eggs("Bo") == ["sneaky", "fragment"]


def test_three_fragments_are_golden_again_in_secret():
    hunt = rebuilt()
    assert (hunt.eggs("Ada"), hunt.score("Ada"), hunt.announced()) == (["golden"], 5, ["traded.give"])


def test_rebuilt_golden_stays_in_the_collection_unless_a_fragment_was_held():
    hunt = Hunt("love fragment1 fragment2", "fragment3")
    hunt.gift("Bo", "Ada")
    assert hunt.eggs("Ada") == ["love", "golden"]


def test_bonus_points_do_not_survive_rebuilding():
    hunt = Hunt("cleaner fragment1 fragment2", "fragment3")
    hunt.night(Ada="fragment")
    hunt.gift("Bo", "Ada")
    assert hunt.egg("golden").points == 5


def test_the_dead_do_not_rebuild_golden():
    hunt = Hunt("possessed fragment1 fragment2", "fragment3", "golden")
    hunt.night(Ada="Bo", Cy="attack Ada")
    assert hunt.eggs("Ada") == ["fragment"] * 3


def test_after_its_one_use_the_fragments_go_to_three_different_living_players_at_random():
    def heirs(seed):
        hunt = rebuilt(seed)
        hunt.leave("Ed")
        hunt.use("Ada", "antidote", "Ada")
        assert hunt.announced() == ["shattered"]
        return frozenset(map(hunt.owner, PIECES))

    outcomes = over_seeds(heirs)
    assert len(outcomes) == 4
    assert all(len(heirs) == 3 and "Ed" not in heirs for heirs in outcomes)


def test_with_two_left_each_gets_a_fragment_before_one_gets_a_second():
    hunt = rebuilt()
    for player in ("Cy", "Di", "Ed"):
        hunt.leave(player)
    hunt.use("Ada", "antidote", "Ada")
    assert sorted((hunt.score("Ada"), hunt.score("Bo"))) == [1, 2]


def test_a_sole_user_of_all_three_uses_has_golden_back_at_once_free_to_use():
    hunt = Hunt("golden")
    hunt.egg("golden").uses, hunt.egg("golden").users = 1, ["Ada", "Ada"]
    hunt.use("Ada", "antidote", "Ada")
    assert (hunt.announced(), hunt.eggs("Ada"), hunt.can_use("Ada")) == (["shattered"], ["golden"], True)
