from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_a_villager_is_never_called_and_wins_with_the_village():
    game = Village("werewolf", 5)
    assert game.called() == ["pack"]
    assert game.condemn("Ada").winners == ["Bo", "Cy", "Di", "Ed"]
