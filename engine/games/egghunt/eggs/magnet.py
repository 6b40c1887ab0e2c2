"""The Magnet Egg learns whether a player owns any of the Golden Egg, the Hot Potato and the Fork."""

from engine.games.egghunt.facts import Sensed
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.words import Note, note


def _sense(context: Context, action: Action) -> Note:
    pulls = any(context.kinds[egg.kind].magnetic for egg in context.nest(action.target).eggs)
    return note("pull" if pulls else "no_pull", Sensed(action.target, pulls), target=action.target)


SENSE = Ability(id="sense", act=_sense)

KIND = Kind(id="magnet", points=2, abilities=(SENSE,), uses=3, limit=2, passes="poorest", group="learner")
