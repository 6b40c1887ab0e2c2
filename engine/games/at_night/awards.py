"""Honours at the end, earned from the recap."""

from collections import Counter
from collections.abc import Sequence

from engine.games.at_night.state import State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award

_VOTES = {"voted": 1, "voted_twice": 2}


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    earned: dict[str, Counter[str]] = {
        name: Counter() for name in ("detective", "light_fingers", "poker_face", "scapegoat", "comeback")
    }
    for event in recap:
        key, values = event.line.key.removeprefix("at-night.recap."), event.line.values
        if key in _VOTES and values["target"] == state.thief:
            earned["detective"][str(values["player"])] += _VOTES[key]
        elif key in _VOTES:
            earned["scapegoat"][str(values["target"])] += _VOTES[key]
        elif key == "robbed":
            earned["light_fingers"][state.thief] += 1
        elif key == "helped":
            earned["comeback"][str(values["player"])] += 1
    if state.thief in state.alive:
        earned["poker_face"][state.thief] = state.round
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"at-night.award.{name}", counts, state.players)
    )
