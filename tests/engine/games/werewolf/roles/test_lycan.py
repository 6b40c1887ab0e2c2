from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_lycan_looks_like_a_werewolf_but_is_of_the_village():
    game = Village("werewolf lycan seer").night(Cy="Bo")
    assert game.notes("Cy") == ["Bo is a werewolf."]
    assert "Bo" in game.condemn("Ada").winners
