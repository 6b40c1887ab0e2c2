import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_a_condemned_tanner_joins_the_winners_of_a_game_that_goes_on():
    game = Village("werewolf tanner").night().condemn("Bo")
    assert game.winners == []
    assert game.night().condemn("Ada").winners == ["Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


@pytest.mark.parametrize("victim", ["Bo", "Gus"])
def test_a_tanner_who_is_killed_or_survives_wins_nothing(victim):
    assert "Bo" not in Village("werewolf tanner").night(Ada=victim).condemn("Ada").winners


def test_a_tanner_in_love_still_wins_by_being_condemned_and_the_lover_does_not():
    game = Village("werewolf tanner cupid").night(Cy="Bo Gus").condemn("Bo")
    assert game.night().condemn("Ada").winners == ["Bo", "Cy", "Di", "Ed", "Flo"]
