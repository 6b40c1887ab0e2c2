"""Prints Egghunt's tables in docs/reference/figures.md, from games between 10, 11 and 12 bots in turn."""

from collections import Counter
from itertools import cycle, islice
from statistics import quantiles

import click

from engine.games.egghunt.game import BEST_SIZES, Egghunt
from engine.games.egghunt.state import Settings
from engine.games.egghunt.views import SECONDS
from engine.games.egghunt.words import words
from engine.simulation.matches import played_games
from engine.simulation.tally import Tally
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.translator import translator

GAME = Egghunt()
ROUND_MINUTES = sum(SECONDS["table"].values()) / 60


class Figures:
    def __init__(self, policy: str, games: int, seed: str) -> None:
        self.tally = Tally(GAME)
        self.rounds: list[int] = []
        self.counts: Counter[str] = Counter()
        bots = GAME.policies[policy]
        tables = [played_games(GAME, Settings(), size, bots, seed=f"{seed} {size}") for size in BEST_SIZES]
        for played in map(next, islice(cycle(tables), games)):
            state = played.state
            self.tally.add(played)
            self.rounds.append(state.round)
            self.counts["stalled"] += len(state.alive) > 1 and not state.is_duel
            self.counts["duel"] += len(state.alive) == 2 and state.is_duel
            self.counts["dead winner"] += any(winner not in state.alive for winner in state.ending.winners)
            self.counts["shared"] += len(state.ending.winners) > 1
            self.counts["in an hour"] += state.round * ROUND_MINUTES <= 60

    def summary(self) -> dict[str, str]:
        mean, twentieths = self.tally.mean_rounds(), quantiles(self.rounds, n=20)
        shares = {name: f"{count / self.tally.games:.1%}" for name, count in self.counts.items()}
        return {
            "Mean rounds": f"{mean.value:.2f} ± {mean.high - mean.value:.2f}",
            "Median, 95th percentile and most rounds": (
                f"{twentieths[9]:.0f}, {twentieths[18]:.0f}, {max(self.rounds)}"
            ),
            "Fit in an hour with every clock run out": shares["in an hour"],
            "Ended by the stall rule": shares["stalled"],
            "Ended with two survivors after their last night": shares["duel"],
            "A dead player wins": shares["dead winner"],
            "The win is shared": shares["shared"],
        }

    def win_rate(self, egg: str) -> str:
        if not self.tally.dealt[egg]:
            return "never dealt"
        share = self.tally.share(egg)
        return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


@click.command(help=__doc__)
@click.option("--games", default=10_000, show_default=True, type=click.IntRange(2), help="For each policy.")
@click.option("--seed", default="1", show_default=True)
def report(games: int, seed: str) -> None:
    clever, at_random = Figures("clever", games, seed), Figures("random", games, seed)
    click.echo("| | `clever` | `random` |\n| --- | --- | --- |")
    for (name, one), other in zip(clever.summary().items(), at_random.summary().values(), strict=True):
        click.echo(f"| {name} | {one} | {other} |")
    click.echo("\n| Starting egg | Times dealt | `clever` | `random` |\n| --- | --- | --- | --- |")
    for egg in sorted(clever.tally.dealt, key=lambda egg: -clever.tally.share(egg).value):
        name, dealt = translator(DEFAULT_LANGUAGE).text(words(f"egg.{egg}")), clever.tally.dealt[egg]
        click.echo(f"| {name} | {dealt:,} | {clever.win_rate(egg)} | {at_random.win_rate(egg)} |")


if __name__ == "__main__":
    report()
