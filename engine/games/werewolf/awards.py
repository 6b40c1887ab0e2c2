"""Honours at the end, earned from the recap."""

from collections import Counter
from collections.abc import Sequence

from engine.games.werewolf.facts import Saved, Vision, Votes
from engine.games.werewolf.state import WEREWOLF, State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    werewolves = state.holders(WEREWOLF)
    earned: dict[str, Counter[str]] = {
        name: Counter() for name in ("bloodhound", "guardian", "sharp_eye", "silver_tongue", "scapegoat")
    }
    for event in recap:
        match event.fact:
            case Saved(doctor):
                earned["guardian"][doctor] += 1
            case Vision(seer, is_werewolf=True):
                earned["sharp_eye"][seer] += 1
            case Votes(target, voters) if target in werewolves:
                earned["bloodhound"].update(voter for voter in voters if voter not in werewolves)
            case Votes(target, voters):
                earned["scapegoat"][target] += len(voters)
    earned["silver_tongue"].update({wolf: state.round for wolf in werewolves if wolf in state.alive})
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"werewolf.award.{name}", counts, state.players)
    )
