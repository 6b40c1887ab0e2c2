"""Every threshold counts votes, and a vote may count twice or not at all."""

from collections.abc import Iterable, Mapping
from math import ceil

from engine.games.werewolf.facts import Votes
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY, majority_of, voters_for
from engine.rules.events import Outbox
from engine.wording.lines import Line, line

LEAST_ACCUSERS = 2


def weight_of(state: State, players: Iterable[str]) -> int:
    return sum([state.weights.get(player, 1) for player in players])


def has_ballot_to_cast(state: State, player: str) -> bool:
    return player not in state.day.ballots and player in state.alive and state.weights.get(player, 1) > 0


def voters(state: State) -> list[str]:
    return [player for player in state.alive if state.weights.get(player, 1)]


def _all_votes(state: State) -> int:
    return weight_of(state, state.alive) if state.weights else len(state.alive)


def majority(state: State) -> int:
    return majority_of(_all_votes(state))


def votes_needed(state: State) -> int:
    """How many open votes against a player it takes: to condemn them, or to put them on trial."""
    if state.settings.day == "trial":
        return max(LEAST_ACCUSERS, ceil(_all_votes(state) / 3))
    return majority(state)


def totals(state: State, votes: Mapping[str, str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for voter, target in votes.items():
        counts[target] = counts.get(target, 0) + state.weights.get(voter, 1)
    return counts


def who_voted_how(state: State, votes: Mapping[str, str]) -> list[tuple[Line, Votes | None]]:
    """A line for each target, in seat order so that the order of voting never shows."""
    lines: list[tuple[Line, Votes | None]] = []
    targets = set(votes.values())
    for target in filter(targets.__contains__, state.alive):
        backers = voters_for(votes, target, state.alive)
        lines.append((line("werewolf.recap.votes", voters=backers, target=target), Votes(target, backers)))
    if NOBODY in targets:
        lines.append(
            (line("werewolf.recap.votes_for_nobody", voters=voters_for(votes, NOBODY, state.alive)), None)
        )
    return lines


def cast_ballot(state: State, player: str, reply: str, out: Outbox) -> None:
    state.day.ballots[player] = reply
