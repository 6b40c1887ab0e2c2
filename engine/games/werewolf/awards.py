"""Honours at the end, earned from the recap."""

from collections import Counter
from collections.abc import Sequence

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
        key, values = event.line.key.removeprefix("werewolf.recap."), event.line.values
        if key == "saved":
            earned["guardian"][str(values["player"])] += 1
        elif key == "saw_werewolf":
            earned["sharp_eye"][str(values["player"])] += 1
        elif key == "votes" and isinstance(voters := values["voters"], tuple):
            innocents = [str(voter) for voter in voters if voter not in werewolves]
            if values["target"] in werewolves:
                earned["bloodhound"].update(innocents)
            else:
                earned["scapegoat"][str(values["target"])] += len(voters)
    earned["silver_tongue"].update({wolf: state.round for wolf in werewolves if wolf in state.alive})
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"werewolf.award.{name}", counts, state.players)
    )
