"""The Cleaner Egg adds a point to an egg of its user's."""

from engine.games.egghunt.effects import FAILED
from engine.games.egghunt.holdings import add_points
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.words import Note


def _polish(context: Context, action: Action) -> Note | None:
    egg = action.named_egg
    if egg is None or egg not in context.nest(action.player).eggs:
        return FAILED
    add_points(egg, 1)
    context.trace(egg, "gained", player=action.player, points=1)
    return None


POLISH = Ability(id="polish", aim=None, names_egg=True, act=_polish)

KIND = Kind(id="cleaner", points=2, abilities=(POLISH,), uses=2, limit=3, passes="choice", group="helper")
