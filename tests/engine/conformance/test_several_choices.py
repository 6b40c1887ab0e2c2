"""The suite itself tries answers with the wrong number of choices, in a game whose prompts take several."""

import pytest

from engine.games import GAMES
from engine.rules.prompts import Prompt
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.test_rules import RandomGame


def play_purely(game, seed):
    RandomGame(game, 5, seed).play()


def play_at_a_table(game, seed):
    Evening(game, 5, seed)


@pytest.mark.slow
@pytest.mark.parametrize("play", [play_purely, play_at_a_table])
def test_an_answer_with_the_wrong_number_of_choices_is_tried(play, monkeypatch):
    def answered_by(prompt, ids, real=Prompt.answered_by):
        return real(prompt, ids[: prompt.pick])

    monkeypatch.setattr(Prompt, "answered_by", answered_by)
    with pytest.raises((AssertionError, pytest.fail.Exception), match=r"DID NOT RAISE|though not listed"):
        for seed in range(10):
            play(GAMES["lanterns"], seed)
