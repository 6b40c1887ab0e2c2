"""Every threshold counts votes, and a vote may count twice or not at all."""

from collections.abc import Iterable, Mapping
from math import ceil

from engine.games.werewolf.facts import Votes
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY, by_target, majority_of, voters_for
from engine.wording.lines import Line, line

LEAST_ACCUSERS = 2


def weight_of(state: State, players: Iterable[str]) -> int:
    return sum([state.weights.get(player, 1) for player in players])


def has_a_vote(state: State, player: str) -> bool:
    return state.weights.get(player, 1) > 0


def voters(state: State) -> list[str]:
    return [player for player in state.alive if has_a_vote(state, player)]


def _all_votes(state: State) -> int:
    return weight_of(state, state.alive) if state.weights else len(state.alive)


def majority(state: State) -> int:
    return majority_of(_all_votes(state))


def votes_needed(state: State) -> int:
    """How many open votes against a player it takes: to condemn them, or to put them on trial."""
    if state.settings.day == "trial":
        return max(LEAST_ACCUSERS, ceil(_all_votes(state) / 3))
    return majority_of(_all_votes(state))


def who_voted_how(state: State, votes: Mapping[str, str]) -> list[tuple[Line, Votes | None]]:
    """A line for each target, in seat order so that the order of voting never shows."""
    lines: list[tuple[Line, Votes | None]] = [
        (line("werewolf.recap.votes", voters=backers, target=target), Votes(target, backers))
        for target, backers in by_target(votes, state.alive).items()
    ]
    if NOBODY in votes.values():
        lines.append(
            (line("werewolf.recap.votes_for_nobody", voters=voters_for(votes, NOBODY, state.alive)), None)
        )
    return lines
