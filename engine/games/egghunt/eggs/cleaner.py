"""The Cleaner Egg adds a point to an egg of its user's."""

from engine.games.egghunt.holdings import add_points
from engine.games.egghunt.kind import Ability, Action, Host, Kind
from engine.games.egghunt.verbs import FAILED
from engine.wording.lines import Line


def _polish(host: Host, action: Action) -> Line | None:
    egg = action.named_egg
    if egg is None or egg not in host.nest(action.player).eggs:
        return FAILED
    add_points(egg, 1)
    host.trace(egg, "gained", player=action.player, points=1)
    return None


POLISH = Ability(id="polish", aim=None, names_egg=True, act=_polish)

KIND = Kind(id="cleaner", points=2, abilities=(POLISH,), uses=2, limit=3, passes="choice", group="helper")
