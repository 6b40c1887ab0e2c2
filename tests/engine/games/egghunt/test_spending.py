import pytest

from engine.games.egghunt.eggs import KINDS
from tests.engine.games.egghunt.hunting import Hunt, over_seeds

RICH_AND_POOR = ("golden", "hardboiled", "holy", "fork")


@pytest.mark.parametrize(
    ("egg", "points", "uses", "limit", "passes"),
    [
        ("possessed", 0, None, None, None), ("clumsy", 1, 1, 3, "named"), ("sneaky", 3, 2, 3, "poorest"),
        ("mimic", 1, 1, 5, "choice"), ("potato", 0, None, None, None), ("fork", 3, None, None, None),
        ("chicken", 2, 2, 3, "poorest"), ("annoying", 2, 3, 3, "choice"), ("love", 2, 3, 3, "poorest"),
        ("poison", 2, 2, 2, "random"), ("cleaner", 2, 2, 3, "choice"), ("magnet", 2, 3, 2, "poorest"),
        ("nosy", 2, 3, 3, "random"), ("investeggator", 2, 3, 3, "choice"), ("lawful", 2, 3, 2, "choice"),
        ("holy", 1, None, None, None), ("hardboiled", 4, None, None, None), ("golden", 5, 3, 1, None),
    ],
)  # fmt: skip
def test_each_egg_has_its_figures(egg, points, uses, limit, passes):
    kind = KINDS[egg]
    assert (kind.points, kind.uses, kind.limit, kind.passes) == (points, uses, limit, passes)


def test_a_spent_egg_passes_at_dawn_anonymously_with_its_uses_refilled():
    hunt = Hunt("magnet", *RICH_AND_POOR)
    hunt.wear("magnet")
    hunt.night(Ada="Bo")
    assert hunt.told("Di") == ["The Magnet Egg has passed to you."]
    assert (hunt.egg("magnet").uses, hunt.egg("magnet").times_spent) == (3, 1)
    assert hunt.announced() == ["dawn", "nobody_died", "day"]


def test_an_egg_spent_as_often_as_its_limit_rots_and_its_owner_is_not_named():
    hunt = Hunt("magnet")
    hunt.wear("magnet", times_spent=1)
    hunt.night(Ada="Bo")
    assert hunt.owner("magnet") is None
    assert "The Magnet Egg has gone rotten." in hunt.said()
    assert "Ada" not in hunt.said()


def test_only_passing_refills_an_egg():
    hunt = Hunt("magnet", "sneaky", "possessed")
    hunt.wear("magnet")
    hunt.gift("Ada", "Di")
    hunt.night(Bo="Di")
    assert (hunt.owner("magnet"), hunt.egg("magnet").uses) == ("Bo", 1)


@pytest.mark.parametrize(
    ("wish", "heirs"),
    [
        ("Cy", {"Cy"}),
        ("poorest", {"Di"}),
        ("richest", {"Bo"}),
        ("", {"Bo", "Cy", "Di", "Ed"}),
        ("random", {"Bo", "Cy", "Di", "Ed"}),
    ],
)
def test_owners_choice_is_made_with_the_last_use(wish, heirs):
    def heir(seed):
        hunt = Hunt("lawful", *RICH_AND_POOR, seed=seed)
        hunt.wear("lawful")
        hunt.night(Ada=f"Bo {wish}")
        return hunt.owner("lawful")

    assert over_seeds(heir) == heirs


def test_ties_in_points_are_drawn_at_random_among_the_other_living():
    def heir(seed):
        hunt = Hunt("chicken", "love", "nosy", "golden", seed=seed)
        hunt.leave("Ed")
        hunt.wear("chicken")
        hunt.night(Ada="")
        return hunt.owner("chicken")

    assert over_seeds(heir) == {"Bo", "Cy"}


def test_an_egg_stolen_on_its_last_use_stays_with_the_thief_unusable_and_passes_the_next_night():
    hunt = Hunt("sneaky", "annoying")
    hunt.wear("annoying")
    hunt.night(Ada="Bo", Bo="Cy Cy")
    hunt.dusk()
    hunt.hold("Ada", "annoying")
    assert not hunt.can_use("Ada")
    hunt.pick("Ada", "done", "Di", "done")
    hunt.night()
    assert (hunt.owner("annoying"), hunt.egg("annoying").uses) == ("Di", 3)


def test_a_killer_keeps_a_spent_egg_for_a_night_as_a_thief_does():
    hunt = Hunt("possessed", "magnet")
    hunt.wear("magnet")
    hunt.night(Ada="Bo", Bo="Cy")
    assert hunt.owner("magnet") == "Ada"
    hunt.night()
    assert hunt.owner("magnet") != "Ada"


def test_an_egg_at_its_limit_rots_at_dawn_even_if_stolen():
    hunt = Hunt("sneaky", "magnet")
    hunt.wear("magnet", times_spent=1)
    hunt.night(Ada="Bo", Bo="Cy")
    assert hunt.owner("magnet") is None


def test_a_spent_egg_stays_in_a_dead_players_collection():
    hunt = Hunt("sneaky", "magnet")
    hunt.wear("magnet")
    hunt.night(Ada="Bo", Bo="Cy")
    hunt.lynch("Ada", hammer="Bo")
    hunt.night()
    assert hunt.eggs("Ada") == ["magnet"]


def test_a_spent_egg_whose_heir_has_died_goes_to_someone_living():
    hunt = Hunt("possessed", "clumsy")
    hunt.night(Ada="Ed", Bo="Di Ed")
    assert hunt.owner("clumsy") in ("Ada", "Cy", "Di")
