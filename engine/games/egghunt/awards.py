"""Honours at the end, earned from the recap."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.games.egghunt.state import State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award

# For each line of the recap, the awards that it counts towards, and which of its players earns each.
_EARNED_BY = {
    "egghunt.recap.died.lynch": (("hammer", "killer"),),
    "egghunt.recap.died.attack": (("menace", "killer"),),
    "egghunt.recap.died.poison": (("menace", "killer"),),
    "egghunt.recap.stole": (("light_fingers", "player"), ("open_basket", "target")),
    "egghunt.recap.saved": (("good_egg", "player"),),
    "egghunt.recap.too_tough": (("tough_shell", "player"),),
    "egghunt.recap.traded.swap": (("merchant", "player"), ("merchant", "target")),
    "egghunt.recap.traded.give": (("merchant", "player"), ("merchant", "target")),
}


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    earned: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for event in recap:
        for name, role in _EARNED_BY.get(event.line.key, ()):
            earned[name][str(event.line.values[role])] += 1
    return tuple(
        award
        for name, counts in sorted(earned.items())
        for award in award_for_most(f"egghunt.award.{name}", counts, state.players)
    )
