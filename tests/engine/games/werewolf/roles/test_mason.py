from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(lambda state, seat: state.holders("mason"))


def test_masons_know_each_other():
    game = Village("werewolf mason mason mason")
    assert (game.card("Bo"), game.card("Ed")) == (("mason", "Fellow masons: Cy and Di"), ("villager",))
