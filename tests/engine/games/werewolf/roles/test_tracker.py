import pytest

from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(own=("tracked", "stayed_home"))


@pytest.mark.parametrize(
    ("target", "answer"),
    [("Di", "Di visited Flo."), ("Ed", "Ed visited Flo and Gus."), ("Flo", "Flo visited nobody.")],
)
def test_the_tracker_learns_at_dawn_whom_a_player_visited(target, answer):
    game = Village("werewolf werewolf tracker seer cupid").until(
        "after-tracker", Cy=target, Di="Flo", Ed="Gus Flo"
    )
    assert game.notes("Cy") == []
    assert game.listen().notes("Cy") == [answer]


def test_of_the_pack_only_those_who_picked_the_victim_visit():
    def tracked(wolf):
        game = Village("werewolf werewolf werewolf tracker", 9).night(Ada="Gus", Bo="Gus", Cy="Flo", Di=wolf)
        return game.notes("Di")

    assert tracked("Bo") + tracked("Cy") == ["Bo visited Gus.", "Cy visited nobody."]


def test_a_blocked_player_visits_nobody_and_neither_does_one_who_names_a_suspect():
    assert Village("werewolf tracker jailer").night(Ada="Gus", Bo="Ada", Cy="Ada").notes("Bo") == [
        "Ada visited nobody."
    ]
    assert Village("werewolf tracker", night="quick").night(Bo="Cy", Cy="Ada").notes("Bo") == [
        "Cy visited nobody."
    ]
