import pytest

from tests.engine.games.werewolf.knowing import Knows, answer_at_once
from tests.engine.games.werewolf.village import Village


def _looks_like_a_werewolf(hand):
    return hand.role in ("werewolf", "cub", "hexer", "lycan")


KNOWS = Knows(
    lambda state, seat: answer_at_once(
        state, seat, "see", lambda target: _looks_like_a_werewolf(state.hands[target])
    ),
    own=("saw_werewolf", "saw_innocent"),
)


@pytest.mark.parametrize(
    ("target", "vision"), [("Ada", "Ada is a werewolf."), ("Cy", "Cy is not a werewolf.")]
)
def test_the_seer_learns_at_once_and_cannot_look_again(target, vision):
    game = Village().until("seer")
    assert "Di" not in game.choices("Di")
    game.answer("Di", target)
    assert (game.flash("Di"), game.question("Di")) == (vision, None)
    game.timeout()
    assert game.flash("Di") is None
    assert game.night().notes("Di") == [vision]
