"""Every pair of roles is played together, under changing rules, and the invariants hold at every step."""

from itertools import combinations
from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.games.werewolf.roles import ROLES
from engine.rules import play
from engine.rules.events import Journal
from engine.wording.translator import translator
from tests.engine.playing import NAMES

GAME = GAMES["werewolf"]
PLAYERS = tuple(NAMES[:8])
MOST_STEPS = 3000
# What the recap says when a charge is spent.
SPENDINGS = ("potion", "poisoned", "struck", "declared", "challenged", "too_tough", "pardoned")


def settings_for(pair, rng):
    deck = {"werewolf": 1} | {role: ROLES[role].counts[1] for role in pair}
    deck |= {ROLES[role].needs: 1 for role in pair if ROLES[role].needs}
    options = (option for option in GAME.options(len(PLAYERS)) if option.kind != "count")
    return checked_settings(
        GAME, {option.key: rng.choice(option.values) for option in options} | {"deck": deck}
    )


class Watched:
    """Bots of both kinds play, and now and then someone leaves."""

    def __init__(self, pair, seed):
        self.rng = Random(f"{pair} {seed}")
        self.state, events = play.start(GAME, PLAYERS, settings_for(pair, self.rng), str(self.rng.random()))
        self.journal = Journal(events)

    def next_command(self):
        rng, state = self.rng, self.state
        if rng.random() < 0.004:
            return play.Leave(rng.choice(PLAYERS))
        for player in rng.sample(PLAYERS, len(PLAYERS)):
            if play.prompts_for(GAME, state, player):
                view = play.seat_view(GAME, state, self.journal, player)
                if move := GAME.policies[rng.choice(("random", "clever"))](view, rng):
                    return play.Answer(player, move.prompt, move.choice)
            if rng.random() < 0.02:
                break
        return play.Timeout() if play.phase_of(GAME, state).seconds else play.Advance()

    def play(self):
        state = self.state
        for _ in range(MOST_STEPS):
            alive, ghosts = set(state.alive), set(state.ghosts)
            self.journal.add(play.apply(GAME, state, self.next_command()))
            assert set(state.alive) <= alive and not set(state.ghosts) & set(state.alive)
            assert all(count >= 0 for hand in state.hands.values() for count in hand.charges.values())
            assert set(state.ghosts) == ghosts or not (state.dying or state.last_acts)
            if state.ending:
                return self
        pytest.fail(f"It never ends: {state}")

    def recorded(self, prefix):
        lines = (event.line for event in self.journal.recap)
        return [line.values["player"] for line in lines if line.key.startswith(f"werewolf.recap.{prefix}")]


def check(watched):
    state, journal = watched.state, watched.journal
    assert sorted(watched.recorded("died.")) == sorted(set(PLAYERS) - set(state.alive))
    assert all(len(watched.recorded(spending)) <= 1 for spending in SPENDINGS)
    for hand in map(state.hands.get, state.alive):
        assert hand.lover is None or hand.lover in state.alive
    assert not set(state.ending.winners) & set(state.left)
    for event in (
        *journal.log,
        *journal.recap,
        *(note for notes in journal.notes.values() for note in notes),
    ):
        assert translator("en").text(event.line, dict(zip(PLAYERS, PLAYERS, strict=True)))


def test_there_are_31_roles():
    assert len(ROLES) == 31


@pytest.mark.parametrize("role", list(ROLES)[:-1])
def test_with_each_later_role_nobody_dies_twice_no_charge_is_spent_twice_and_the_game_ends(role):
    for pair in combinations(ROLES, 2):
        for seed in range(2 if pair[0] == role else 0):
            check(Watched(pair, seed).play())
