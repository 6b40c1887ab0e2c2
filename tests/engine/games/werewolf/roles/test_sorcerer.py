import pytest

from tests.engine.games.werewolf.knowing import Knows, answer_at_once
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(
    lambda state, seat: answer_at_once(
        state, seat, "sense", lambda target: state.hands[target].role == "seer"
    ),
    own=("sensed_seer", "sensed_nothing"),
)


@pytest.mark.parametrize(
    ("target", "answer"),
    [("Cy", "Cy is the seer."), ("Di", "Di is not the seer."), ("Ed", "Ed is not the seer.")],
)
def test_the_sorcerer_finds_the_true_seer_and_not_the_fool_or_the_apprentice(target, answer):
    assert Village("werewolf sorcerer seer fool apprentice").night(Bo=target).notes("Bo") == [answer]


def test_the_sorcerer_and_the_pack_do_not_know_each_other_but_win_together():
    game = Village("werewolf sorcerer", 4)
    assert (game.card("Bo"), game.card("Ada")) == (("sorcerer",), ("werewolf", "You hunt alone."))
    assert game.night(Ada="Bo").condemn("Cy").winners == ["Ada", "Bo"]
