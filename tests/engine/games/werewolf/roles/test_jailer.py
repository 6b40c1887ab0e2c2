from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_the_prisoner_is_blocked_and_safe_from_attacks_but_not_from_poison():
    game = Village("werewolf jailer seer serial-killer").night(Ada="Cy", Bo="Cy", Cy="Ada", Di="Cy")
    assert (game.dead, game.notes("Cy")) == ([], ["You were kept at home tonight."])
    assert Village("werewolf jailer witch").night(Bo="Gus", Cy="Gus").dead == ["Gus"]


def test_the_jailer_never_locks_up_the_same_player_twice_running():
    assert "Cy" not in Village("werewolf jailer").night(Bo="Cy").until("jailer").choices("Bo")


def test_the_pack_is_stopped_only_if_all_of_it_is_blocked_and_until_then_every_pick_counts():
    assert Village("werewolf jailer").night(Ada="Gus", Bo="Ada").dead == []
    assert Village("werewolf werewolf jailer").night(Ada="Gus", Cy="Ada").dead == ["Gus"]


def test_blocks_cannot_be_blocked_and_a_hexed_jailer_still_protects():
    game = Village("hexer jailer").night(Ada="Gus Bo", Bo="Gus")
    assert (game.dead, game.notes("Bo")) == ([], ["You locked up Gus."])
    game = Village("hexer werewolf jailer seer").night(Ada="Gus Di", Cy="Ada", Di="Bo")
    assert game.notes("Di") == ["You were kept at home tonight."]
