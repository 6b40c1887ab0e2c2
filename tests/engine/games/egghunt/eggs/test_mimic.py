import pytest

from tests.engine.games.egghunt.hunting import FAILED, Hunt, over_seeds

UNMASKED = "was the Mimic Egg in disguise!"


def fooled(victim, *others, seed="seed"):
    hunt = Hunt("mimic", victim, *others, seed=seed)
    hunt.night(Ada="Bo")
    return hunt


def unmasked(hunt, player):
    return any(UNMASKED in note for note in hunt.told(player))


def test_the_mimic_takes_the_held_egg_whatever_it_is_and_is_no_robbery():
    hunt = fooled("potato golden possessed")
    assert (hunt.eggs("Ada"), hunt.eggs("Bo")) == (["potato"], ["mimic", "golden", "possessed"])
    assert (hunt.card("Bo")[0], hunt.told("Bo")) == ("potato", [])


def test_an_egg_that_had_not_acted_fails_at_no_cost_while_the_false_one_loses_a_use():
    hunt = Hunt("mimic", "magnet")
    hunt.night(Ada="Bo", Bo="Cy")
    assert (hunt.told("Bo"), hunt.card("Ada")[2], hunt.card("Bo")[2]) == (
        [FAILED],
        "3 uses left",
        "2 uses left",
    )


def test_an_egg_that_had_acted_has_paid_its_use():
    hunt = Hunt("mimic", "magnet", reverse=True)
    hunt.night(Ada="Bo", Bo="Cy")
    assert hunt.card("Ada")[2] == hunt.card("Bo")[2] == "2 uses left"
    assert FAILED not in hunt.told("Bo")


def test_using_the_false_egg_does_nothing():
    hunt = fooled("poison")
    hunt.use("Bo", "poison", "Cy")
    assert (hunt.notes("Cy"), hunt.card("Bo")[2], hunt.card("Ada")[2]) == ([], "1 use left", "2 uses left")


def test_a_false_hardboiled_egg_saves_nobody():
    hunt = fooled("hardboiled")
    hunt.lynch("Bo", hammer="Cy")
    assert (hunt.eggs("Cy"), unmasked(hunt, "Cy")) == (["mimic"], True)


def test_checks_see_the_mimic():
    hunt = Hunt("mimic", "golden", "investeggator", "magnet")
    hunt.night(Ada="Bo", Cy="Bo", Di="Bo")
    assert hunt.told("Cy") == ["Bo held the Mimic Egg or the Nosy Egg."]
    assert "none" in hunt.told("Di")[0]


def test_the_false_egg_keeps_its_mask_through_a_trade_or_a_theft():
    hunt = Hunt("mimic", "love", "sneaky")
    hunt.night(Ada="Bo", Cy="Bo")
    assert hunt.told("Cy") == ["You took the Love Egg from Bo."]
    traded = fooled("love")
    traded.gift("Bo", "Cy")
    assert (traded.card("Cy")[0], traded.eggs("Cy")) == ("love", ["mimic"])


def test_at_the_next_nightfall_its_owner_is_told_and_names_who_gets_it_at_dawn():
    hunt = fooled("holy")
    hunt.dusk()
    assert (hunt.told("Bo"), hunt.card("Bo")[0]) == ([f"Your Holy Egg {UNMASKED}"], "mimic")
    assert (hunt.state.medium, hunt.can_use("Bo")) == ("Ada", False)
    hunt.pick("Bo", "done")
    assert "poorest" not in hunt.choices("Bo")
    hunt.pick("Bo", "Di", "done")
    hunt.night()
    assert (hunt.told("Di"), hunt.card("Di")[2]) == (["The Mimic Egg has passed to you."], "1 use left")


def test_the_mimic_goes_to_a_random_player_if_none_is_named():
    def heir(seed):
        hunt = fooled("love", seed=seed)
        hunt.night()
        return hunt.owner("mimic")

    assert over_seeds(heir) == {"Ada", "Cy", "Di", "Ed"}


@pytest.mark.parametrize("times_spent", [0, 1], ids=["passed on", "rotted"])
def test_it_is_unmasked_at_dawn_where_the_false_egg_would_have(times_spent):
    hunt = Hunt("mimic", "magnet")
    hunt.wear("magnet", times_spent=times_spent)
    hunt.night(Ada="Bo", Bo="Cy")
    assert (unmasked(hunt, "Bo"), hunt.eggs("Bo"), hunt.card("Ada")[2]) == (True, ["mimic"], "1 use left")
    assert "rotten" not in hunt.announced()


def test_it_is_unmasked_by_day_where_the_false_egg_would_have_passed_on():
    hunt = fooled("poison")
    hunt.egg("mimic").mask.uses = 1
    hunt.use("Bo", "poison", "Cy")
    assert (unmasked(hunt, "Bo"), hunt.eggs("Bo")) == (True, ["mimic"])


def test_it_is_unmasked_where_the_false_egg_would_have_exploded():
    hunt = Hunt("mimic", "potato")
    hunt.night()
    hunt.night(Ada="Bo")
    assert (unmasked(hunt, "Bo"), len(hunt.alive)) == (True, 5)
    assert "Night 4" in hunt.alarms("Ada")[0]


@pytest.mark.parametrize(
    ("victim", "gift"), [("potato", "fork"), ("fork", "potato"), ("fragment1 fragment2", "fragment3")]
)
def test_it_is_unmasked_where_the_false_egg_would_have_completed_a_set(victim, gift):
    hunt = fooled(victim, gift)
    hunt.gift("Cy", "Bo")
    assert (unmasked(hunt, "Bo"), hunt.owner(gift), hunt.announced()) == (True, "Bo", ["traded.give"])


def test_on_its_fifth_time_it_rots_when_unmasked():
    hunt = Hunt("mimic", "love")
    hunt.wear("mimic", times_spent=4)
    hunt.night(Ada="Bo")
    assert "rotten" not in hunt.announced()
    hunt.dusk()
    assert ("The Mimic Egg has gone rotten." in hunt.said(), hunt.eggs("Bo")) == (True, [])


@pytest.mark.parametrize(
    "uses",
    [{"Ada": "Di richest", "Bo": "Ada"}, {"Ada": "Cy richest", "Cy": ""}, {"Ada": "Ed richest"}],
    ids=["blocked", "shielded", "an empty hand"],
)
def test_a_failed_swap_spends_the_mimic_and_it_passes_by_owners_choice(uses):
    hunt = Hunt("mimic", "annoying", "chicken", "golden")
    hunt.night(**uses)
    assert (hunt.eggs("Di"), hunt.egg("mimic").times_spent) == (["golden", "mimic"], 1)


def test_a_false_egg_scores_as_the_mimic():
    hunt = Hunt("mimic", "golden")
    hunt.night()
    hunt.night()
    hunt.night(Ada="Bo")
    hunt.timeout()
    assert hunt.text(hunt.state.ending.reveal[1].text) == "1 point: Mimic Egg (1)"


def test_its_summary_says_that_the_heir_gets_it_only_if_the_swap_fails():
    hunt = Hunt("mimic", "love")
    hunt.dusk()
    hunt.use("Ada", "Bo")
    assert hunt.text(hunt.prompt("Ada", "heir").help).startswith("If this fails")
    hunt.pick("Ada", "Cy")
    assert "Only if that fails, the spent Mimic Egg goes to Cy." in hunt.text(hunt.prompt("Ada", "plan").help)
