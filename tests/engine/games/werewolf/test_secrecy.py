"""A block, a conversion, a fool or a role on its own shows in no call, length or screen.

Each case plays two games that differ in one secret, and compares all that an onlooker is shown at every step.
"""

import pytest
from msgspec.structs import replace

from tests.engine.games.werewolf.village import Village


def seen_by(onlooker, cast, night, picks):
    """Through the first night and day, and on to the second day."""
    game, views = Village(cast, 10, night=night), []
    picks = {player: targets.split() for player, targets in picks.items()}
    while (game.state.round, game.state.stage) != (2, "day"):
        view = game.view(onlooker)
        views.append(replace(view, notes=list(view.notes), log=list(view.log)))
        game.step(picks)
    return views


CASES = {
    "a block": (
        ("werewolf jailer seer", {"Ada": "Jo", "Bo": "Cy", "Cy": "Ada"}),
        ("werewolf jailer seer", {"Ada": "Jo", "Bo": "Di", "Cy": "Ada"}),
    ),
    "a blocked pack, and no attack": (
        ("werewolf jailer", {"Ada": "Jo", "Bo": "Ada"}),
        ("werewolf jailer", {"Bo": "Di"}),
    ),
    "a conversion, and an elder": (
        ("werewolf cursed elder", {"Ada": "Bo"}),
        ("werewolf cursed elder", {"Ada": "Cy"}),
    ),
    "a wild child who turns": (
        ("werewolf wild-child", {"Ada": "Jo", "Bo": "Jo"}),
        ("werewolf wild-child", {"Ada": "Jo", "Bo": "Di"}),
    ),
    "a dead seer with an apprentice, and a dead villager": (
        ("werewolf seer apprentice villager", {"Ada": "Bo"}),
        ("werewolf villager apprentice seer", {"Ada": "Bo"}),
    ),
    "a dead cub": (
        ("werewolf cub serial-killer villager", {"Cy": "Bo"}),
        ("werewolf villager serial-killer cub", {"Cy": "Bo"}),
    ),
    "a dead piper": (
        ("werewolf piper villager", {"Ada": "Bo", "Bo": "Di Ed"}),
        ("werewolf villager piper", {"Ada": "Bo"}),
    ),
    "who killed": (
        ("werewolf serial-killer", {"Ada": "Jo"}),
        ("werewolf serial-killer", {"Ada": "Bo", "Bo": "Jo"}),
    ),
}


@pytest.mark.parametrize("night", ["narrated", "brisk", "quick"])
@pytest.mark.parametrize("case", CASES)
def test_an_onlooker_cannot_tell(case, night):
    one, other = (seen_by("Hal", cast, night, picks) for cast, picks in CASES[case])
    assert one == other


@pytest.mark.parametrize("night", ["brisk", "quick"])
def test_the_fool_cannot_tell_that_they_are_not_the_seer(night):
    """The coin happens to agree with the truth about some of these targets."""
    views = [
        [seen_by("Bo", cast, night, {"Bo": target}) for cast in ("werewolf seer fool", "werewolf fool seer")]
        for target in ("Ada", "Di", "Ed", "Flo", "Gus")
    ]
    assert any(as_seer == as_fool for as_seer, as_fool in views)


def test_the_comparison_can_fail():
    cast = "werewolf cursed elder"
    assert seen_by("Bo", cast, "brisk", {"Ada": "Bo"}) != seen_by("Bo", cast, "brisk", {"Ada": "Cy"})
