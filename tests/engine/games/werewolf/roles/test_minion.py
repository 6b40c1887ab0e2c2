from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(
    lambda state, seat: [
        p for p, hand in state.hands.items() if hand.dealt in ("werewolf", "alpha", "cub", "hexer")
    ]
)


def test_the_minion_knows_the_pack_which_does_not_know_the_minion():
    game = Village("werewolf alpha minion").until("pack")
    assert (game.card("Cy"), game.card("Ada")) == (
        ("minion", "The pack: Ada and Bo"),
        ("werewolf", "Your pack: Bo"),
    )
    assert game.question("Cy") is None and "Cy" in game.choices("Ada")


def test_the_minion_looks_innocent_and_is_not_told_of_a_convert():
    game = Village("werewolf minion seer cursed").night(Ada="Di", Cy="Bo")
    assert (game.notes("Cy"), game.card("Bo")) == (["Bo is not a werewolf."], ("minion", "The pack: Ada"))


def test_the_minion_wins_and_loses_with_the_werewolves_but_counts_among_the_rest():
    game = Village("werewolf minion", 5).night(Ada="Cy")
    assert game.fork().condemn("Ada").winners == ["Cy", "Di", "Ed"]
    assert game.condemn("Di").winners == []
    assert game.night(Ada="Ed").winners == ["Ada", "Bo"]
