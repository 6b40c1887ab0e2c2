"""The Investeggator learns the group of a player's held egg."""

from engine.games.egghunt.facts import Checked
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.words import Note, note


def _investigate(context: Context, action: Action) -> Note:
    kind = context.held_kind(action.target)
    if not kind:
        return note("empty_hand", target=action.target)
    return note("group", Checked(action.target, kind.group), target=action.target, group=kind.group)


INVESTIGATE = Ability(id="investigate", act=_investigate)

KIND = Kind(
    id="investeggator", points=2, abilities=(INVESTIGATE,), uses=3, limit=3, passes="choice", group="learner"
)
