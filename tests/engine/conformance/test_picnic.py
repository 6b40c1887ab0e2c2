"""The suite itself, on a game with no night and no deaths, whose prompts take several choices."""

import pytest

from engine.games import GAMES
from engine.rules.prompts import Prompt
from tests.engine import picnic
from tests.engine.conformance import conduct, leaks
from tests.engine.conformance.demands import planted_leaks
from tests.engine.conformance.evening import Evening
from tests.engine.conformance.secrecy import Audit
from tests.engine.conformance.test_planted_leaks import hunt
from tests.engine.conformance.test_rules import RandomGame


@pytest.fixture
def game(monkeypatch):
    picnic.install(monkeypatch)
    return GAMES["picnic"]


def play_purely(game):
    for seed in range(10):
        RandomGame(game, 5, seed).play()


def play_at_a_table(game):
    audit = Audit(game)
    for seed in range(6):
        evening = Evening(game, 5, seed)
        conduct.check_that_nothing_broke(evening)
        audit.examine(evening, only=("cards", "picks"))
    return audit


def test_random_play_keeps_to_the_interface(game):
    play_purely(game)


@pytest.mark.slow
def test_it_behaves_at_a_table_and_its_twins_are_compared(game):
    counts = play_at_a_table(game).counts
    assert counts["cards"]["past a count"] and counts["picks"]["twins"]


@pytest.mark.slow
@pytest.mark.parametrize("play", [play_purely, play_at_a_table])
def test_an_answer_with_the_wrong_number_of_choices_is_tried(game, play, monkeypatch):
    def answered_by(prompt, ids, real=Prompt.answered_by):
        return real(prompt, ids[: prompt.pick])

    monkeypatch.setattr(Prompt, "answered_by", answered_by)
    with pytest.raises((AssertionError, pytest.fail.Exception), match=r"DID NOT RAISE|though not listed"):
        play(game)


@pytest.mark.slow
@pytest.mark.parametrize("leak", [leaks.a_secret_phase_that_ends_early, leaks.a_soundscape_that_tells])
def test_a_leak_that_is_planted_by_day_is_caught(game, leak, monkeypatch):
    leak(leaks.Planter(game, monkeypatch))
    hunt(game, planted_leaks(game)[leak], ("cards", "silence") * 2)
