from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(
    lambda state, seat: [p for p, hand in state.hands.items() if "charmed" in hand.marks], felt=("charmed",)
)


def test_two_are_charmed_each_night_and_learn_it_at_dawn_but_not_by_whom():
    game = Village("werewolf piper").until("after-piper", Bo="Cy Di")
    assert game.notes("Cy") == []
    assert game.listen().notes("Cy") == ["You are charmed. The piper wins once everyone is."]
    assert game.card("Bo") == ("piper", "Charmed: Cy and Di")
    assert game.until("piper").choices("Bo") == ["Ada", "Ed", "Flo", "Gus"]


def test_the_piper_wins_alone_when_every_other_living_player_is_charmed():
    game = Village("werewolf piper", 5).night(Bo="Ada Cy", Ada="Di")
    assert game.winners == []
    assert game.condemn("Ed").winners == ["Bo"]


def test_the_piper_comes_before_the_serial_killer_and_the_village():
    assert Village("werewolf piper serial-killer", 4).night(Bo="Cy Di", Ada="Di", Cy="Ada").winners == ["Bo"]
    assert Village("werewolf piper", 4).night(Bo="Cy Di").condemn("Ada").winners == ["Bo"]


def test_a_dead_piper_wins_nothing():
    assert Village("werewolf piper", 4).night(Bo="Cy Di", Ada="Bo").condemn("Ada").winners == ["Cy", "Di"]


def test_a_piper_in_love_still_wins_alone():
    game = Village("werewolf piper cupid", 5).night(Cy="Bo Di", Bo="Ada Di", Ada="Cy").condemn("Ed")
    assert (game.winners, game.text(game.phase.title)) == (["Bo"], "The piper wins")
