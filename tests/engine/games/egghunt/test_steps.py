import pytest

from engine.rules.refusals import Refusal
from tests.engine.games.egghunt.hunting import Hunt


def step(hunt, player="Ada"):
    return hunt.view(player).prompts[0]


def test_a_choice_of_several_parts_is_undone_a_step_at_a_time():
    hunt = Hunt("golden love nosy")
    hunt.dusk()
    hunt.use("Ada", "heal", "Bo")
    kinds = []
    while step(hunt).kind != "plan":
        kinds.append(step(hunt).kind)
        hunt.pick("Ada", "back")
    assert (kinds, hunt.choices("Ada")) == (["egg", "target", "ability"], ["use", "hold", "done"])


def test_the_plan_is_spelt_out_and_can_be_dropped_until_done():
    hunt = Hunt("clumsy", "love")
    hunt.dusk()
    hunt.use("Ada", "Bo", "Cy")
    assert (
        hunt.text(step(hunt).help)
        == "You will rob Bo. The spent Clumsy Egg goes to Cy. Tap Done to settle it."
    )
    hunt.pick("Ada", "undo", "done")
    assert [prompt.kind for prompt in hunt.view("Ada").prompts] == ["will", "seance", "reopen"]
    hunt.night()
    assert hunt.eggs("Ada") == ["clumsy"]


def test_changing_the_held_egg_drops_the_old_ones_use():
    hunt = Hunt("magnet possessed")
    hunt.dusk()
    hunt.use("Ada", "Bo")
    hunt.hold("Ada", "possessed")
    hunt.night()
    assert (len(hunt.alive), hunt.egg("magnet").uses) == (5, 3)


def test_a_double_tap_cannot_land_on_the_next_step():
    hunt = Hunt("clumsy")
    hunt.dusk()
    hunt.use("Ada")
    key = step(hunt).key
    hunt.answer("Ada", "Bo", prompt=key)
    assert "Bo" in hunt.choices("Ada")
    with pytest.raises(Refusal, match="closed"):
        hunt.answer("Ada", "Bo", prompt=key)


def test_nobody_is_asked_for_an_heir_to_an_egg_that_will_rot():
    hunt = Hunt("clumsy")
    hunt.wear("clumsy", times_spent=2)
    hunt.dusk()
    hunt.use("Ada", "Bo")
    assert step(hunt).kind == "plan"


def test_by_day_nothing_happens_before_done_and_the_vote_stays_at_hand():
    hunt = Hunt("poison")
    hunt.tap("Ada", "use", "use")
    hunt.pick("Ada", "poison", "Bo")
    hunt.vote("Ada", "Cy")
    assert (step(hunt).kind, hunt.prompt("Ada", "vote").aside) == ("confirm", True)
    hunt.pick("Ada", "back", "back", "back")
    assert (step(hunt).kind, hunt.notes("Bo"), hunt.egg("poison").uses) == ("vote", [], 2)


def test_a_draft_by_day_ends_when_its_egg_is_traded_away():
    hunt = Hunt("holy", "poison")
    hunt.tap("Ada", "use", "use")
    hunt.pick("Ada", "Cy")
    hunt.swap("Bo", "Ada")
    assert step(hunt).kind == "vote"


def test_a_bluff_does_nothing_and_is_no_visit():
    hunt = Hunt("holy", "nosy")
    hunt.night(Ada="Cy", Bo="follow Ada")
    assert (hunt.told("Ada"), hunt.told("Bo")) == ([], ["Ada visited nobody."])
