"""The Love Egg heals anyone. A heal that cures poison or stops a death earns points."""

from engine.games.egghunt.effects import heal
from engine.games.egghunt.holdings import add_points
from engine.games.egghunt.kind import Ability, Action, Context, Kind

REWARD = 2


def _pay(context: Context, action: Action) -> None:
    if action.target not in context.night.saved or context.night.heals[action.target] is not action:
        return
    nest = context.nest(action.player)
    egg = action.named_egg if action.named_egg in nest.eggs else nest.held
    if not egg or (egg.shown.id == action.egg.id and context.kinds[action.egg.kind].boosts_others_only):
        context.tell(action.player, "saved_unpaid", target=action.target)
        return
    add_points(egg, REWARD)
    context.tell(action.player, "saved", target=action.target, egg=egg.shown.kind, points=REWARD)
    context.trace(egg, "gained", player=action.player, points=REWARD)


HEAL = Ability(id="heal", aim="anyone", names_egg=True, act=heal, at_dawn=_pay)

KIND = Kind(
    id="love", points=2, abilities=(HEAL,), priority=4, uses=3, limit=3, passes="poorest", group="helper"
)
