"""The Investeggator learns the group of a player's held egg."""

from engine.games.egghunt.kind import Ability, Action, Host, Kind
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _investigate(host: Host, action: Action) -> Line:
    kind = host.held_kind(action.target)
    if not kind:
        return words("note.empty_hand", target=action.target)
    return words("note.group", target=action.target, group=kind.group)


INVESTIGATE = Ability(id="investigate", act=_investigate)

KIND = Kind(
    id="investeggator", points=2, abilities=(INVESTIGATE,), uses=3, limit=3, passes="choice", group="learner"
)
