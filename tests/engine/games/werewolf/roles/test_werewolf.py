from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

# What the pack knows belongs to no one role, and is stated with the secrecy tests.
KNOWS = Knows()


def test_a_lone_werewolf_is_told_that_they_hunt_alone():
    assert Village("werewolf").card("Ada") == ("werewolf", "You hunt alone.")


def test_the_pack_does_not_learn_each_others_roles():
    assert Village("werewolf alpha cub hexer", 9).card("Ada") == ("werewolf", "Your pack: Bo, Cy and Di")
