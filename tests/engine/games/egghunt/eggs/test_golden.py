import pytest

from tests.engine.games.egghunt.hunting import FAILED, Hunt


def menu(hunt):
    hunt.tap("Ada", "use" if hunt.phase.name == "day" else "plan", "use")
    return hunt.choices("Ada")[:-1]


def test_anything_is_a_menu():
    hunt = Hunt("golden potato")
    assert menu(hunt) == ["poison", "antidote"]
    hunt.dusk()
    assert (
        " ".join(menu(hunt))
        == "attack rob heal shield block polish sense investigate judge follow watch defuse"
    )


def test_polish_and_defuse_are_offered_only_when_there_is_an_egg_for_them():
    hunt = Hunt("golden")
    hunt.dusk()
    assert not {"polish", "defuse"} & set(menu(hunt))


def test_golden_acts_before_any_shield_or_block_exists():
    hunt = Hunt("golden", "chicken", "annoying")
    hunt.night(Ada="attack Bo", Bo="", Cy="Ada")
    assert "Bo" not in hunt.alive


def test_golden_can_block_the_chicken():
    hunt = Hunt("golden", "chicken", "possessed")
    hunt.night(Ada="block Bo", Bo="", Cy="Bo")
    assert (hunt.told("Bo")[0], "Bo" in hunt.alive) == (FAILED, False)


def test_golden_sees_the_whole_night_when_it_watches_even_if_it_is_then_stolen():
    hunt = Hunt("golden", "nosy", "magnet", "sneaky")
    hunt.night(Ada="watch Ed", Bo="follow Ed", Cy="Ed", Di="Ada")
    assert hunt.told("Ada")[0] == "Ed was visited by Bo and Cy."


def test_goldens_theft_is_unnamed():
    hunt = Hunt("golden", "love")
    hunt.night(Ada="rob Bo")
    assert hunt.told("Bo") == ["Your Love Egg was stolen."]


def test_golden_polishes_another_egg_and_never_itself():
    hunt = Hunt("golden love nosy")
    hunt.dusk()
    hunt.use("Ada", "polish")
    assert hunt.choices("Ada") == ["egg-1", "egg-2", "back"]
    hunt.pick("Ada", "nosy")
    hunt.night()
    assert (hunt.egg("nosy").points, hunt.egg("golden").points) == (3, 5)


@pytest.mark.parametrize(("eggs", "score"), [("golden", 5), ("golden holy", 8)])
def test_goldens_heal_pays_another_egg_or_none(eggs, score):
    hunt = Hunt(eggs, "possessed")
    hunt.night(Ada="heal Cy", Bo="Cy")
    assert (hunt.score("Ada"), hunt.egg("golden").points, len(hunt.alive)) == (score, 5, 5)


def test_golden_defuses_its_owners_potato():
    hunt = Hunt("golden potato")
    hunt.night()
    hunt.night(Ada="defuse")
    assert (hunt.score("Ada"), len(hunt.alive)) == (10, 5)


def test_who_has_used_golden_cannot_again_and_a_trade_does_not_lift_that():
    hunt = Hunt("golden", "love")
    hunt.use("Ada", "antidote", "Ada")
    assert "until it has been stolen" in hunt.card("Ada")[-1]
    hunt.swap("Ada", "Bo")
    hunt.use("Bo", "antidote", "Bo")
    hunt.swap("Ada", "Bo")
    assert not hunt.can_use("Ada")
    hunt.dusk()
    assert not hunt.can_use("Ada")


@pytest.mark.parametrize(("thief", "picks"), [("sneaky", "Bo"), ("mimic", "Bo Ed")])
def test_any_theft_frees_golden_for_everyone(thief, picks):
    hunt = Hunt("golden", "", thief)
    hunt.use("Ada", "antidote", "Ada")
    hunt.gift("Ada", "Bo")
    hunt.night(Cy=picks)
    assert (hunt.owner("golden"), hunt.egg("golden").barred) == ("Cy", [])


def test_a_killing_is_no_theft_of_golden():
    hunt = Hunt("golden")
    hunt.use("Ada", "antidote", "Ada")
    hunt.lynch("Ada", hammer="Bo")
    hunt.night()
    hunt.gift("Bo", "Cy")
    assert hunt.egg("golden").barred == ["Ada"]


def used_by_ada_and_bo(*others):
    hunt = Hunt("golden", "", "", *others)
    for user, heir in (("Ada", "Bo"), ("Bo", "Cy")):
        hunt.use(user, "antidote", user)
        hunt.gift(user, heir)
    return hunt


def test_the_third_use_shatters_golden_publicly_and_each_user_gets_a_fragment_dead_or_alive():
    hunt = used_by_ada_and_bo()
    hunt.leave("Ada")
    hunt.use("Cy", "antidote", "Cy")
    assert hunt.announced() == ["shattered"]
    assert [hunt.score(player) for player in hunt.players] == [1, 1, 1, 0, 0]


def test_golden_stolen_on_its_last_use_still_shatters_at_dawn():
    hunt = used_by_ada_and_bo("sneaky")
    hunt.night(Cy="sense Ed", Di="Cy")
    assert (hunt.eggs("Di"), hunt.eggs("Cy")) == (["sneaky"], ["fragment"])
