"""Honours at the end, earned from the recap."""

from collections import Counter
from collections.abc import Sequence

from engine.games.werewolf.facts import Guessed, JoinedPack, Saved, Vision, Votes
from engine.games.werewolf.role_kit.verbs import dealt_pack
from engine.games.werewolf.state import VILLAGE, State
from engine.rules.ballots import award_for_most
from engine.rules.events import Event
from engine.rules.results import Award

_AWARDS = ("bloodhound", "guardian", "sharp_eye", "silver_tongue", "scapegoat", "wisest_ghost")


def awards(state: State, recap: Sequence[Event]) -> tuple[Award, ...]:
    # It grows as the recap is read, so that each vote is judged by how things stood when it was cast.
    pack = set(dealt_pack(state))
    earned: dict[str, Counter[str]] = {name: Counter() for name in _AWARDS}
    for event in recap:
        match event.fact:
            case JoinedPack(player):
                pack.add(player)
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
    gone = (state.day.condemned, *state.dying, *state.left)
    at_large = (wolf for wolf in dealt_pack(state) if wolf in state.alive and wolf not in gone)
    earned["silver_tongue"].update(dict.fromkeys(at_large, state.nights_fallen))
    return tuple(
        award
        for name, counts in earned.items()
        for award in award_for_most(f"werewolf.award.{name}", counts, state.players)
    )
