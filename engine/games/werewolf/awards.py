"""Honours at the end, earned from the recap."""

from collections import Counter
from collections.abc import Sequence

from engine.games.werewolf.facts import Guessed, Saved, Vision, Votes
from engine.games.werewolf.state import VILLAGE, State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award

_AWARDS = ("bloodhound", "guardian", "sharp_eye", "silver_tongue", "scapegoat", "wisest_ghost")


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    pack = [player for player, hand in state.hands.items() if hand.in_pack]
    earned: dict[str, Counter[str]] = {name: Counter() for name in _AWARDS}
    for event in recap:
        match event.fact:
            case Saved(player):
                earned["guardian"][player] += 1
            case Vision(player, target, is_werewolf=True) if target in pack:
                earned["sharp_eye"][player] += 1
            case Votes(target, voters) if target in pack:
                earned["bloodhound"].update(voter for voter in voters if voter not in pack)
            case Votes(target, voters) if state.hands[target].team == VILLAGE:
                earned["scapegoat"][target] += len(voters)
            case Guessed(ghost):
                earned["wisest_ghost"][ghost] += 1
    born_wolves = (wolf for wolf in pack if state.hands[wolf].role == state.hands[wolf].dealt)
    earned["silver_tongue"].update({wolf: state.round for wolf in born_wolves if wolf in state.alive})
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"werewolf.award.{name}", counts, state.players)
    )
