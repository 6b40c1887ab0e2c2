"""Counting, for the games that vote. Votes map a voter to their target."""

from collections.abc import Iterable, Mapping, Sequence

from engine.rules.prompts import Choice, Form, Prompt, all_but
from engine.rules.results import Award
from engine.wording.lines import Line

# The id of the choice that names no player.
NOBODY = "nobody"
PICK_NOBODY = Choice(NOBODY, Line("table.nobody"), minor=True)
WITHDRAW = Choice("withdraw", Line("table.withdraw_vote"), minor=True)


def majority_of(head_count: int) -> int:
    return head_count // 2 + 1


def majority_target(votes: Mapping[str, str], head_count: int) -> str | None:
    targets = list(votes.values())
    needed = majority_of(head_count)
    return next((target for target in targets if targets.count(target) >= needed), None)


def leaders(counts: Mapping[str, int], order: Iterable[str]) -> list[str]:
    """Those with the highest count above zero, in seat order so that the order of voting never shows."""
    most = max(counts.values(), default=0)
    return [player for player in order if counts.get(player) == most] if most > 0 else []


def voters_for(votes: Mapping[str, str], target: str, order: Iterable[str]) -> tuple[str, ...]:
    return tuple(voter for voter in order if votes.get(voter) == target)


def by_target(votes: Mapping[str, str], order: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """The voters for each player who has any, all in seat order."""
    targets = set(votes.values())
    return {
        target: voters
        for target in order
        if target in targets and (voters := voters_for(votes, target, order))
    }


def totals(votes: Mapping[str, str], weights: Mapping[str, int]) -> dict[str, int]:
    """A vote counts once, unless its voter has a weight."""
    counts: dict[str, int] = {}
    for voter, target in votes.items():
        counts[target] = counts.get(target, 0) + weights.get(voter, 1)
    return counts


def without(votes: Mapping[str, str], player: str) -> dict[str, str]:
    """Drops the player's vote, and the votes for them."""
    return {voter: target for voter, target in votes.items() if player not in (voter, target)}


def open_vote_prompt(voter: str, alive: Sequence[str], votes: Mapping[str, str], title: Line) -> Prompt:
    choices = all_but(tuple(alive), (voter,))
    chosen = votes.get(voter)
    return Prompt(
        "vote",
        "vote",
        title,
        (*choices, WITHDRAW) if chosen else choices,
        chosen=chosen,
        form=Form.SHOW_OF_HANDS,
    )


def cast_open_vote(votes: dict[str, str], voter: str, reply: str) -> None:
    if reply == WITHDRAW.id:
        del votes[voter]
    else:
        votes[voter] = reply


def award_for_most(key: str, counts: Mapping[str, int], order: Sequence[str]) -> tuple[Award, ...]:
    """The award worded at `<key>.title` and `<key>.reason`, unless nobody earned it or too many share it."""
    players = tuple(leaders(counts, order))
    if not 1 <= len(players) <= 3:
        return ()
    return (Award(players, Line(f"{key}.title"), Line(f"{key}.reason", {"count": counts[players[0]]})),)
