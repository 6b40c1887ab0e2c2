"""Honours at the end, earned from the recap."""

from collections import Counter
from collections.abc import Sequence

from engine.games.at_night.facts import Returned, Robbed, Voted
from engine.games.at_night.state import THIEF, State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    earned: dict[str, Counter[str]] = {
        name: Counter() for name in ("detective", "light_fingers", "poker_face", "scapegoat", "comeback")
    }
    for event in recap:
        match event.fact:
            case Voted(voter, target, weight) if target == state.thief:
                earned["detective"][voter] += weight
            case Voted(_, target, weight):
                earned["scapegoat"][target] += weight
            case Robbed(thief):
                earned["light_fingers"][thief] += 1
            case Returned(player):
                earned["comeback"][player] += 1
    if state.winning_side == THIEF:
        earned["poker_face"][state.thief] = state.round
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"at-night.award.{name}", counts, state.players)
    )
