from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_serial_killer_attacks_each_night_and_survives_the_pack():
    game = Village("werewolf serial-killer").night(Ada="Bo", Bo="Gus").night(Ada="Bo", Bo="Flo")
    assert game.dead == ["Flo", "Gus"]


def test_neither_team_wins_while_the_serial_killer_lives():
    no_pack = Village("werewolf serial-killer").night(Bo="Ada")
    assert no_pack.winners == [] and no_pack.condemn("Bo").winners == ["Cy", "Di", "Ed", "Flo", "Gus"]
    parity = Village("werewolf werewolf serial-killer", 5).night(Ada="Di", Cy="Ed")
    assert parity.winners == [] and parity.condemn("Cy").winners == ["Ada", "Bo"]


def test_the_serial_killer_wins_alone_with_at_most_one_other_even_a_werewolf():
    assert Village("werewolf serial-killer", 4).night(Ada="Cy", Bo="Di").winners == ["Bo"]


def test_as_a_mixed_lover_the_serial_killer_wins_with_the_lover():
    game = Village("werewolf serial-killer cupid", 4).night(Cy="Bo Di", Ada="Cy", Bo="Ada")
    assert (game.winners, game.text(game.phase.title)) == (["Bo", "Di"], "The lovers win")
