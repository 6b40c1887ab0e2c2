"""Twin games, which differ only in what a seat cannot know, must look the same from that seat."""

from itertools import permutations

import pytest

from tests.engine.games.egghunt.hunting import EGGS, Hunt

USES = {
    "golden": "sense Di", "possessed": "Di", "sneaky": "Di", "potato": "Di", "chicken": "", "annoying": "Di",
    "love": "Di", "cleaner": "", "magnet": "Di", "nosy": "watch Di", "investeggator": "Di", "lawful": "Di",
}  # fmt: skip
ACT_BEFORE_THE_MIMIC = ("golden", "chicken", "annoying", "love")
OTHER_EGGS = [egg for egg in (*EGGS, "fragment1") if egg != "mimic"]


def assert_twins(one, other, *players):
    for player in players:
        assert one.view(player) == other.view(player)


@pytest.mark.parametrize("egg", OTHER_EGGS)
def test_a_mimics_idle_victim_cannot_tell_until_nightfall(egg):
    twins = fooled, spared = [Hunt("mimic", f"{egg} fragment2", "fragment3") for _ in range(2)]
    fooled.night(Ada="Bo Cy")
    spared.night()
    assert fooled.eggs("Bo")[0] == "mimic"
    assert_twins(*twins, "Bo")
    for hunt in twins:
        hunt.tap("Bo", "use", "use")
    assert_twins(*twins, "Bo")
    for hunt in twins:
        hunt.dusk()
    assert "in disguise" in fooled.notes("Bo")[-1]


@pytest.mark.parametrize("egg", USES)
def test_a_mimics_busy_victim_sees_only_what_a_block_or_a_quiet_night_would_show(egg):
    fooled = Hunt("mimic", egg, "holy")
    fooled.night(Ada="Bo Cy", Bo=USES[egg])
    if egg in ACT_BEFORE_THE_MIMIC:
        twin = Hunt("mimic", egg, "holy")
        twin.night(Bo=USES[egg])
    else:
        twin = Hunt("annoying", egg, "holy")
        twin.night(Ada="Bo", Bo=USES[egg])
    # The Mimic bounces off a hiding Chicken, and passes to Cy.
    assert egg == "chicken" or fooled.eggs("Bo") == ["mimic"]
    assert fooled.view("Bo").secrets == twin.view("Bo").secrets
    assert (fooled.view("Bo").prompts[0], fooled.notes("Bo")) == (
        twin.view("Bo").prompts[0],
        twin.notes("Bo"),
    )
    assert fooled.journal.log == twin.journal.log


@pytest.mark.parametrize("egg", ["poison", "golden"])
def test_using_a_false_egg_by_day_looks_like_using_the_real_one(egg):
    twins = fooled, spared = [Hunt("mimic", egg) for _ in range(2)]
    fooled.night(Ada="Bo Cy")
    spared.night()
    for hunt in twins:
        hunt.use("Bo", "poison", "Di")
    assert_twins(*twins, "Bo", "Ed")


@pytest.mark.parametrize("egg", ["potato", "golden", "love"])
def test_whoever_trades_for_a_false_egg_cannot_tell_either(egg):
    twins = fooled, spared = [Hunt("mimic", egg, "holy") for _ in range(2)]
    fooled.night(Ada="Bo Cy")
    spared.night()
    for hunt in twins:
        hunt.swap("Bo", "Cy")
    assert_twins(*twins, "Bo", "Cy", "Ed")


def test_a_heals_reward_shows_on_a_false_love_egg():
    twins = fooled, spared = [Hunt("mimic", "love", "possessed") for _ in range(2)]
    fooled.night(Ada="Bo Cy", Bo="Di", Cy="Di")
    spared.night(Bo="Di", Cy="Di")
    assert fooled.card("Bo")[:2] == ["love", "4 points"]
    assert_twins(*twins, "Bo")


def test_nothing_shows_goldens_use_count():
    twins = fresh, worn = [Hunt("golden", "love") for _ in range(2)]
    for hunt in twins:
        hunt.tap("Ada", "use", "use")
        hunt.pick("Ada", "back")
    worn.egg("golden").uses, worn.egg("golden").users = 1, ["Cy", "Di"]
    worn.egg("golden").barred = ["Cy", "Di"]
    moves = [
        lambda hunt: hunt.swap("Ada", "Bo"),
        Hunt.dusk,
        *(
            lambda hunt, pick=pick: hunt.pick("Bo", pick)
            for pick in ("hold", "back", "use", "rob", "Ada", "done")
        ),
    ]
    for move in moves:
        move(fresh)
        move(worn)
        assert_twins(*twins, *fresh.players)


def shape(view):
    outline = [(p.key, p.kind, p.title, p.choices, p.aside, p.final, p.text is None) for p in view.prompts]
    return outline, view.secrets.flash


def test_every_egg_has_the_same_screens_by_day_and_at_nightfall():
    hunt = Hunt("fragment1", "fragment2")
    day = shape(hunt.view("Ada"))
    hunt.dusk()
    for egg in EGGS:
        twin = Hunt(f"{egg} fragment1", "fragment2")
        assert shape(twin.view("Ada")) == day
        twin.dusk()
        assert shape(twin.view("Ada")) == shape(hunt.view("Ada")) == shape(hunt.view("Ed"))


def test_what_a_phone_shows_unasked_is_the_same_for_all_at_dawn():
    hunt = Hunt("sneaky", "love", "potato")
    hunt.night(Ada="Bo")
    assert {hunt.flash(player) for player in hunt.players} == {"Hold your card for your latest news."}


def test_no_step_of_anothers_night_shows_on_any_other_phone():
    hunt = Hunt("golden love", "holy", "possessed")
    hunt.dusk()
    before = [hunt.view(player) for player in hunt.players[1:]]
    for pick in ("hold", "love", "hold", "golden", "use", "attack", "Bo", "done"):
        hunt.pick("Ada", pick)
        assert [hunt.view(player) for player in hunt.players[1:]] == before
        assert not hunt.latest


def test_the_dawns_announcements_are_in_an_order_that_betrays_no_owner_or_priority():
    logs = []
    for eggs in permutations(("magnet", "lawful", "potato")):
        hunt = Hunt(*(f"{egg} fragment{seat + 1}" for seat, egg in enumerate(eggs)), "fork holy")
        hunt.wear("magnet", times_spent=1)
        hunt.wear("lawful", times_spent=1)
        hunt.night(Ada="Di", Bo="Di", Cy="Di")
        logs.append(hunt.journal.log)
    assert hunt.announced().count("rotten") == 3
    assert all(log == logs[0] for log in logs)


def test_two_deaths_are_announced_in_seat_order_whoever_struck_first():
    twins = one, other = Hunt("golden", "possessed"), Hunt("golden", "possessed")
    one.night(Ada="attack Cy", Bo="Di")
    other.night(Ada="attack Di", Bo="Cy")
    assert_twins(*twins, "Cy", "Di", "Ed")


def test_the_order_of_a_players_notes_does_not_show_the_secret_order():
    twins = [Hunt("sneaky", "magnet golden fork", "potato", reverse=reverse) for reverse in (False, True)]
    for hunt in twins:
        hunt.night(Ada="Bo", Bo="Di", Cy="Bo")
    assert len(hunt.told("Bo")) == 3
    assert_twins(*twins, "Bo")


def test_the_dead_cannot_tell_who_holds_the_holy_egg_or_whether_anyone_does():
    twins = [Hunt(*eggs) for eggs in (("holy", "love"), ("love", "holy"), ("love", "nosy"))]
    for hunt in twins:
        hunt.lynch("Ed", hammer="Cy")
        hunt.tap("Ed", "seance", text="Anyone there?")
    assert_twins(twins[0], twins[2], "Ed", "Di")
    twins[0].tap("Ada", "seance", text="Yes")
    twins[1].tap("Bo", "seance", text="Yes")
    assert_twins(*twins[:2], "Ed", "Di")


def test_a_poisoner_learns_nothing_of_the_victims_health():
    twins = first, _ = [Hunt("poison", "golden") for _ in range(2)]
    first.use("Bo", "poison", "Cy")
    for hunt in twins:
        hunt.use("Ada", "poison", "Cy")
    assert_twins(*twins, "Ada", "Ed")
