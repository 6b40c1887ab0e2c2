"""A secret ballot: each voter answers once, in private, and nothing shows until the count."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from engine.rules.events import Outbox
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt
from engine.rules.stages import Players, Prompts, Reply, Rule, Stage, State


def secret_ballot(
    *,
    phase: Callable[[State], Phase],
    voters: Players[State],
    box: Callable[[State], dict[str, Any]],
    paper: Prompts[State],
    count: Rule[State],
    cast: Reply[State] | None = None,
    review: Rule[State] = lambda state, out: None,
) -> Stage[State]:
    """It is counted once every voter has voted, or when its clock or Next ends it.

    `box` is the state's ballots, by voter, and the game empties it. `paper` is a voter's question with any
    asides, or nothing if they have no say. A reply goes in the box as it is, unless there is a `cast`.
    """

    def prompts(state: State, player: str) -> tuple[Prompt, ...]:
        if player in box(state) or player not in voters(state):
            return ()
        asked = paper(state, player)
        return asked and (replace(asked[0], final=True), *asked[1:])

    def put_in_box(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
        box(state)[player] = reply

    return Stage(
        phase=lambda state: replace(phase(state), turns=True),
        close=count,
        asked=voters,
        prompts=prompts,
        answer=cast or put_in_box,
        review=review,
    )


def valid_ballots(
    ballots: Mapping[str, str], voters: Iterable[str], choices: Container[str]
) -> dict[str, str]:
    """In the voters' order, so that the order of voting never shows.

    A ballot for a player who has since left is void, because asking its voter again would show who cast it.
    """
    return {voter: ballots[voter] for voter in voters if voter in ballots and ballots[voter] in choices}
