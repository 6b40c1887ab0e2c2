"""In Werewolf, a night in which the doctor saved the victim is the twin of one in which nobody stirred."""

import pytest

from engine.games import GAMES
from engine.table.state import commands
from engine.table.state.table import BoxSettings
from tests.engine.conformance import leaks
from tests.engine.conformance.evening import seated
from tests.engine.conformance.secrecy import Audit, Leak
from tests.engine.conformance.twins import Twins

WEREWOLF = GAMES["werewolf"]


def first_night(night, *, attack):
    run = seated(WEREWOLF, 6, BoxSettings(narrated=False, new_seed=lambda: "seed"), {"night": night})
    for _ in ("deal", "warning", "begin"):
        run.wait_until(run.now + 1)
        run.send(commands.Press("next"))
    actors = run.state.holders("werewolf") + run.state.holders("doctor")
    victim = run.state.holders("villager")[0]
    while run.state.stage != "day":
        for actor in actors if attack else ():
            for prompt in run.view(actor)["prompts"]:
                run.send(commands.Act(actor, prompt["id"], victim))
        run.wait_until(run.now + 1)
    assert len(run.state.alive) == 6
    return run.moments, frozenset(actors)


def compare(night):
    (saved, actors), (untouched, _) = first_night(night, attack=True), first_night(night, attack=False)
    return Audit(WEREWOLF).compare(Twins(saved, untouched, actors), "A save, and no attack")


@pytest.mark.parametrize("night", ["narrated", "brisk", "quick"])
def test_nobody_else_can_tell_a_save_from_no_attack(night):
    covered = compare(night)
    assert "past a dawn" in covered and covered.count("living seats") == 4


def test_a_dawn_that_says_why_is_caught(monkeypatch):
    leaks.a_dawn_that_says_why(leaks.Planter(WEREWOLF, monkeypatch))
    with pytest.raises(Leak, match="speech"):
        compare("narrated")
