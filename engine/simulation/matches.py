"""Whole games between bots, on the real engine. Each bot is given its own seat's view and nothing else."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import Any

from msgspec import Struct

from engine.rules import play
from engine.rules.events import Journal
from engine.rules.game import AnyGame, BaseSettings, Move, Policy
from engine.rules.phases import Phase, PhaseName
from engine.rules.seat_view import SeatView

# One policy for everyone, or one for each `Game.side`.
Policies = Policy | Mapping[str, Policy]

# Far more than any real game needs, so bots that reach it are stuck.
MOST_COMMANDS = 100_000
_TIMEOUT, _ADVANCE = play.Timeout(), play.Advance()


class PlayedPhase(Struct):
    """A phase as it was played."""

    phase: Phase
    # How many were alive. It is counted only for days.
    living: int
    timed_out: bool = False
    # It takes up the clock of an earlier phase, as the talk does after a trial.
    is_resumed: bool = False


class Played(Struct):
    """A finished game."""

    state: Any
    journal: Journal
    phases: list[PlayedPhase]


def played_games(
    game: AnyGame, settings: BaseSettings, head_count: int, policies: Policies, *, seed: str | int
) -> Iterator[Played]:
    """An endless series of games. The same seed gives the same games."""
    players = tuple(f"p{seat + 1}" for seat in range(head_count))
    rng = Random(f"bots {seed}")
    for number in count():
        state, events = play.start(game, players, settings, f"{seed} {number}")
        yield _Match(game, state, Journal(events), policies, rng).finish()


class _Match:
    def __init__(self, game: AnyGame, state: Any, journal: Journal, policies: Policies, rng: Random) -> None:
        self._game, self._state, self._journal, self._rng = game, state, journal, rng
        self._policy_of = {
            player: policies if callable(policies) else policies[game.side(state, player)]
            for player in state.players
        }
        self._commands = 0

    def finish(self) -> Played:
        game, state, phases = self._game, self._state, []
        clocks = set()
        self._apply(_ADVANCE)
        while not state.ending:
            phase = game.phase(state)
            played = PlayedPhase(phase, len(game.scene(state).alive) if phase.name == PhaseName.DAY else 0)
            if phase.clock:
                played.is_resumed = (state.round, phase.clock) in clocks
                clocks.add((state.round, phase.clock))
            if self._ask_until_nobody_moves(phase):
                played.timed_out = phase.seconds is not None
                self._apply(_TIMEOUT if played.timed_out else _ADVANCE, wait=True)
            phases.append(played)
        return Played(state, self._journal, phases)

    def _ask_until_nobody_moves(self, phase: Phase) -> bool:
        """Asks the seats in shuffled order. Returns False if a move ended the phase."""
        game, state, journal = self._game, self._state, self._journal
        opened = (state.round, phase.key)
        moved = True
        while moved and (asked := list(game.prompted(state))):
            moved = False
            self._rng.shuffle(asked)
            scene = None
            for player in asked:
                if not (prompts := game.prompts(state, player)):
                    continue
                scene = scene or game.scene(state)
                secrets, notes = game.secrets(state, player), journal.notes[player]
                view = SeatView(player, state.round, phase, scene, secrets, prompts, notes, journal.log)
                if move := self._policy_of[player](view, self._rng):
                    self._make(player, move, phase)
                    # No answer ends a phase in which eyes are shut.
                    if not phase.secret and (
                        state.ending or (state.round, (phase := game.phase(state)).key) != opened
                    ):
                        return False
                    moved, scene = True, None
        return True

    def _make(self, player: str, move: Move, phase: Phase) -> None:
        if move.reason:
            self._journal.log.append(play.reason_given(player, move, self._state.round))
        self._apply(play.answer_of(player, move), wait=not phase.turns)

    def _apply(self, command: play.Command, *, wait: bool = False) -> None:
        """`wait` saves the check whether everyone has answered, where that cannot end the phase."""
        self._commands += 1
        if self._commands > MOST_COMMANDS:
            raise RuntimeError(f"The bots of {self._game.id} are stuck in round {self._state.round}.")
        if events := play.apply(self._game, self._state, command, wait=wait):
            self._journal.add(events)
