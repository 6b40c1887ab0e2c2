"""Honours at the end, earned from the recap."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.games.egghunt.facts import Fact, Killed, Saved, Survived, Theft, Traded
from engine.games.egghunt.state import State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award


def _credits(fact: Fact | None) -> list[tuple[str, str]]:
    """Each award that the fact counts towards, and for whom."""
    match fact:
        case Killed(killer, cause):
            return [("hammer" if cause == "lynch" else "menace", killer)]
        case Theft(thief, victim):
            return [("light_fingers", thief), ("open_basket", victim)]
        case Saved(healer):
            return [("good_egg", healer)]
        case Survived(player):
            return [("tough_shell", player)]
        case Traded(players):
            return [("merchant", player) for player in players]
    return []


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    earned: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for event in recap:
        for name, player in _credits(event.fact):
            earned[name][player] += 1
    return tuple(
        award
        for name, counts in sorted(earned.items())
        for award in award_for_most(f"egghunt.award.{name}", counts, state.players)
    )
