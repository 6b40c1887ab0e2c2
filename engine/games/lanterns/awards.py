"""Honours at the end, earned from the recap. A bot played on for a leaver, who therefore earns none."""

from collections import Counter
from collections.abc import Sequence

from engine.games.lanterns.facts import Guessed, Party, Went
from engine.games.lanterns.state import State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award

_NAMES = ("good_judge", "lamplighter", "cold_breath", "honest_face", "hard_to_please", "keen_nose")


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    earned: dict[str, Counter[str]] = {name: Counter() for name in _NAMES}
    snuffers = set(state.snuffers)
    for event in recap:
        match event.fact:
            case Party(members=members, ayes=ayes, noes=noes):
                earned["good_judge"].update(set(noes if snuffers.intersection(members) else ayes) - snuffers)
                earned["honest_face"].update(snuffers.intersection(members) - {event.fact.leader})
                earned["hard_to_please"].update(noes)
            case Went(members, snuffed_by, is_lit):
                earned["lamplighter"].update(set(members) - snuffers if is_lit else ())
                earned["cold_breath"].update(snuffed_by)
            case Guessed(player, is_right=True):
                earned["keen_nose"][player] += 1
    stayers = state.stayers()
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"lanterns.award.{name}", {p: counts[p] for p in stayers}, stayers)
    )
