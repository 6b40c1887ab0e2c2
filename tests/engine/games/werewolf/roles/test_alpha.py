from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_alpha_hunts_with_the_pack_and_looks_innocent():
    game = Village("werewolf alpha seer").night(Bo="Gus", Cy="Bo")
    assert (game.dead, game.notes("Cy")) == (["Gus"], ["Bo is not a werewolf."])


def test_the_village_has_not_won_while_the_alpha_lives_and_the_alpha_wins_with_the_pack():
    game = Village("werewolf alpha", 5).night().condemn("Ada")
    assert game.night(Bo="Cy").condemn("Di").winners == ["Ada", "Bo"]
