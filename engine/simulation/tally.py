"""Counts the wins of many simulated games, with confidence intervals."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from math import sqrt

from msgspec import Struct

from engine.rules.game import AnyGame, BaseSettings
from engine.simulation.matches import Played, Policies, played_games

_Z_95 = 1.96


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
        dealt = game.sides_dealt(state) or [game.side(state, player) for player in state.players]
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
