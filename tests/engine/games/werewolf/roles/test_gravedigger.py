from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(own=("dug",))


def test_at_dawn_the_gravedigger_learns_the_true_role_of_yesterdays_condemned():
    game = Village("werewolf alpha gravedigger").night(Ada="Gus").condemn("Bo")
    assert game.notes("Cy") == []
    assert game.night().notes("Cy") == ["Bo was the alpha wolf."]
    assert len(game.night().notes("Cy")) == 1


def test_a_duel_is_no_condemnation():
    game = Village("werewolf werewolf gravedigger knight").night().use_power("Di", "Ada")
    assert game.night().notes("Cy") == []
