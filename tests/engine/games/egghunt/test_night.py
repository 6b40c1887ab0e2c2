import pytest

from engine.rules.refusals import Refusal
from tests.engine.games.egghunt.hunting import FAILED, Hunt


def test_the_night_ends_when_everyone_living_has_tapped_done():
    hunt = Hunt("love")
    hunt.lynch("Ed", hammer="Ada")
    for player in ("Ada", "Bo", "Cy"):
        hunt.pick(player, "done")
    assert (hunt.phase.name, hunt.phase.secret) == ("night", False)
    with pytest.raises(Refusal):
        hunt.advance()
    hunt.pick("Di", "done")
    assert hunt.phase.name == "day"


def test_on_the_clock_a_draft_counts_once_it_has_a_target():
    hunt = Hunt("possessed", "sneaky")
    hunt.night(Ada="Ed", Bo="")
    assert ("Ed" in hunt.alive, hunt.egg("sneaky").uses) == (False, 2)


def test_a_block_and_a_shield_give_the_same_message_and_cost_the_use():
    hunt = Hunt("magnet", "lawful", "annoying", "chicken")
    hunt.night(Ada="Ed", Bo="Di", Cy="Ada", Di="")
    assert hunt.told("Ada") == hunt.told("Bo") == [FAILED]
    assert hunt.egg("magnet").uses == hunt.egg("lawful").uses == 2


def test_an_egg_stolen_before_its_turn_does_not_act_and_loses_the_use():
    hunt = Hunt("sneaky", "cleaner")
    hunt.night(Ada="Bo", Bo="")
    assert hunt.told("Bo") == [FAILED, "Your Cleaner Egg was stolen."]
    assert (hunt.egg("cleaner").points, hunt.egg("cleaner").uses) == (2, 1)


def test_an_egg_stolen_after_its_turn_has_acted():
    hunt = Hunt("sneaky", "possessed", reverse=True)
    hunt.night(Ada="Bo", Bo="Ed")
    assert ("Ed" in hunt.alive, hunt.owner("possessed")) == (False, "Ada")


@pytest.mark.parametrize(
    ("reverse", "result"), [(False, "Cy held no egg."), (True, "Cy held an honest egg.")]
)
def test_checks_see_the_eggs_as_they_are_at_that_moment(reverse, result):
    hunt = Hunt("sneaky", "lawful", "love", reverse=reverse)
    hunt.night(Ada="Cy", Bo="Cy")
    assert hunt.told("Bo") == [result]


def test_hand_changes_come_before_abilities_and_results_arrive_at_dawn():
    hunt = Hunt("lawful", "love golden")
    hunt.dusk()
    hunt.use("Ada", "Bo")
    hunt.pick("Ada", "done")
    hunt.hold("Bo", "golden")
    assert not hunt.notes("Ada")
    hunt.night()
    assert hunt.notes("Ada") == ["Bo held the Golden Egg."]
    assert hunt.text(hunt.journal.notes["Ada"][0].heading) == "Night 1"


def test_the_attacked_still_act():
    hunt = Hunt("possessed", "sneaky", "golden")
    hunt.night(Ada="Bo", Bo="Cy")
    assert (hunt.eggs("Bo"), hunt.eggs("Ada")) == (["golden"], ["possessed", "sneaky"])


def test_of_two_attackers_the_earlier_is_the_killer():
    hunt = Hunt("possessed", "golden", "love")
    hunt.night(Ada="Cy", Bo="attack Cy")
    assert hunt.owner("love") == "Bo"


def test_dawn_is_attacks_then_heals_then_the_potato_then_spent_eggs():
    hunt = Hunt("possessed", "love", "potato", "chicken", "golden", seats=7)
    hunt.night()
    hunt.wear("chicken", times_spent=2)
    hunt.night(Ada="Cy", Bo="Cy", Di="", Ed="attack Gus")
    assert hunt.announced() == ["dawn", "died.attack", "died.blast", "rotten", "day"]
    assert hunt.egg("love").points == 4


@pytest.mark.parametrize(
    ("robber", "victim", "loot"),
    [
        ("sneaky potato", "love possessed fork golden", "golden"),
        ("sneaky", "love potato possessed", "possessed"),
        ("sneaky", "love fork nosy", "love"),
    ],
    ids=["golden first", "possessed before the potato's scare", "else the held egg"],
)
def test_a_robbery_takes(robber, victim, loot):
    hunt = Hunt(robber, victim)
    hunt.night(Ada="Bo")
    assert hunt.eggs("Ada") == [*robber.split(), loot]
    assert "stolen" in hunt.notes("Bo")[-1]


def test_a_robber_with_a_live_potato_takes_the_fork_before_possessed():
    hunt = Hunt("sneaky potato", "love possessed fork")
    hunt.night(Ada="Bo")
    assert (hunt.eggs("Bo"), hunt.egg("potato").points) == (["love", "possessed"], 5)


def test_a_live_potato_anywhere_scares_a_robber_off():
    hunt = Hunt("sneaky", "love potato")
    hunt.night(Ada="Bo")
    assert hunt.told("Ada") == ["You took nothing from Bo. That golden gleam was a hot potato!"]
    assert (hunt.told("Bo"), hunt.egg("sneaky").uses) == ([], 1)


def test_a_defused_potato_is_robbed_like_any_egg():
    hunt = Hunt("sneaky", "potato fork")
    hunt.night(Ada="Bo")
    assert hunt.score("Ada") == 8


def test_robbing_an_empty_hand_costs_the_use():
    hunt = Hunt("sneaky")
    hunt.night(Ada="Bo")
    assert (hunt.told("Ada"), hunt.egg("sneaky").uses) == (["Bo had no egg to take."], 1)


def test_after_done_the_plan_is_on_the_card_and_can_be_changed():
    hunt = Hunt("possessed")
    hunt.dusk()
    hunt.pick("Ada", "use", "Bo", "done")
    assert hunt.alarms("Ada") == ["You will attack Bo."]
    hunt.tap("Ada", "reopen", "reopen")
    assert "You will attack Bo." in hunt.text(hunt.prompt("Ada", "plan").help)
    for player in ("Bo", "Cy", "Di", "Ed"):
        hunt.pick(player, "done")
    hunt.pick("Ada", "undo", "use", "Cy", "done")
    assert (hunt.phase.name, hunt.alive) == ("day", ["Ada", "Bo", "Di", "Ed"])


def test_a_stray_done_has_to_be_confirmed_and_even_then_can_be_taken_back():
    hunt = Hunt("possessed")
    hunt.dusk()
    assert hunt.prompt("Ada", "plan").final
    hunt.pick("Ada", "done")
    hunt.tap("Ada", "reopen", "reopen")
    hunt.night(Ada="Bo")
    assert "Bo" not in hunt.alive


def test_a_plan_that_is_reopened_and_left_still_counts():
    hunt = Hunt("possessed")
    hunt.dusk()
    hunt.pick("Ada", "use", "Bo", "done")
    hunt.tap("Ada", "reopen", "reopen")
    hunt.timeout()
    assert "Bo" not in hunt.alive
