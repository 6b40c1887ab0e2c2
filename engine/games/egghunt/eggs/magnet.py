"""The Magnet Egg learns whether a player owns any of the Golden Egg, the Hot Potato and the Fork."""

from engine.games.egghunt.kind import Ability, Action, Host, Kind
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _sense(host: Host, action: Action) -> Line:
    pulls = any(host.kinds[egg.kind].magnetic for egg in host.nest(action.target).eggs)
    return words("note.pull" if pulls else "note.no_pull", target=action.target)


SENSE = Ability(id="sense", act=_sense)

KIND = Kind(id="magnet", points=2, abilities=(SENSE,), uses=3, limit=2, passes="poorest", group="learner")
