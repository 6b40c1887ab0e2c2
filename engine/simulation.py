"""Whole games between bots, on the real engine. Each bot is given its own seat's view and nothing else."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import count, islice
from math import sqrt
from random import Random
from typing import Any

from msgspec import Struct

from engine import play
from engine.events import Event, Journal
from engine.game import AnyGame, BaseSettings, Move, Policy
from engine.lines import line
from engine.sights import Phase, SeatView

# One policy for everyone, or one for each `Game.side`.
Policies = Policy | Mapping[str, Policy]

# Far past any real game: bots that get here would never finish.
MOST_COMMANDS = 100_000
_Z_95 = 1.96
_TIMEOUT, _ADVANCE = play.Timeout(), play.Advance()


class Spell(Struct):
    """A phase as it was played."""

    phase: Phase
    # Counted for days only.
    living: int
    timed_out: bool = False


class Played(Struct):
    """A finished game."""

    state: Any
    journal: Journal
    spells: list[Spell]


class Estimate(Struct, frozen=True):
    """A value, and its 95% confidence interval."""

    value: float
    low: float
    high: float


class Tally:
    """A side counts once a game. In a game without sides, each player counts for what they were dealt."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.games = 0
        self.wins = Counter(dict.fromkeys(game.sides, 0))
        self.dealt: Counter[str] = Counter()
        self._rounds = self._rounds_squared = 0

    def add(self, played: Played) -> None:
        game, state = self._game, played.state
        won = [game.side(state, player) for player in state.ending.winners]
        dealt = game.sides or [game.side(state, player) for player in state.players]
        self.dealt.update(dealt)
        self.wins.update(dict.fromkeys(dealt, 0))
        self.wins.update(set(won) if game.sides else won)
        self.games += 1
        self._rounds += state.round
        self._rounds_squared += state.round**2

    def share(self, side: str) -> Estimate:
        """Wins for each time dealt, with Wilson's interval, which holds up near 0 and 1."""
        trials = self.dealt[side]
        share, pull = self.wins[side] / trials, _Z_95**2 / trials
        middle = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return Estimate(share, max(0.0, middle - reach), min(1.0, middle + reach))

    def mean_rounds(self) -> Estimate:
        mean = self._rounds / self.games
        variance = (self._rounds_squared - self._rounds * mean) / max(1, self.games - 1)
        reach = _Z_95 * sqrt(variance / self.games)
        return Estimate(mean, mean - reach, mean + reach)


def simulate(
    game: AnyGame,
    settings: BaseSettings,
    head_count: int,
    policies: Policies,
    *,
    games: int,
    seed: str | int,
    observer: Callable[[Played], None] | None = None,
) -> Tally:
    tally = Tally(game)
    for played in islice(played_games(game, settings, head_count, policies, seed=seed), games):
        tally.add(played)
        if observer:
            observer(played)
    return tally


def played_games(
    game: AnyGame, settings: BaseSettings, head_count: int, policies: Policies, *, seed: str | int
) -> Iterator[Played]:
    """Games without end. The same seed gives the same games."""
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
        game, state, spells = self._game, self._state, []
        self._apply(_ADVANCE)
        while not state.ending:
            phase = game.phase(state)
            spell = Spell(phase, len(game.scene(state).alive) if phase.name == "day" else 0)
            if self._everyone_settles(phase):
                spell.timed_out = phase.seconds is not None
                self._apply(_TIMEOUT if spell.timed_out else _ADVANCE)
            spells.append(spell)
        return Played(state, self._journal, spells)

    def _everyone_settles(self, phase: Phase) -> bool:
        """Asks the seats in shuffled order until nobody moves. False if a move ended the phase first."""
        game, state, journal = self._game, self._state, self._journal
        opened = (state.round, phase.key)
        moved = True
        while moved:
            moved = False
            asked = [player for player in state.players if game.prompts(state, player)]
            self._rng.shuffle(asked)
            for player in asked:
                if not (prompts := game.prompts(state, player)):
                    continue
                scene, secrets = game.scene(state), game.secrets(state, player)
                view = SeatView(
                    player, state.round, phase, scene, secrets, prompts, journal.notes[player], journal.log
                )
                if move := self._policy_of[player](view, self._rng):
                    moved = True
                    self._make(player, move)
                    if state.ending or (state.round, (phase := game.phase(state)).key) != opened:
                        return False
        return True

    def _make(self, player: str, move: Move) -> None:
        if move.reason:
            said = line("table.say.bot_reason", player=player, reason=move.reason)
            self._journal.log.append(Event("table", said, self._state.round))
        self._apply(play.Answer(player, move.prompt, move.choice))

    def _apply(self, command: play.Command) -> None:
        self._commands += 1
        if self._commands > MOST_COMMANDS:
            raise RuntimeError(f"The bots of {self._game.id} are stuck in round {self._state.round}.")
        if events := play.apply(self._game, self._state, command):
            self._journal.add(events)
