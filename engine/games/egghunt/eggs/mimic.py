"""The Mimic Egg trades places with another player's held egg, and poses as it until the next nightfall."""

from copy import deepcopy

from engine.games.egghunt.effects import move_loot
from engine.games.egghunt.holdings import take
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.spending import refund
from engine.games.egghunt.words import Note, note


def _trade_places(context: Context, action: Action) -> Note:
    mimic, victim = action.egg, context.nest(action.target)
    loot = victim.held
    if not loot:
        return note("nothing_to_take", target=action.target)
    # Copied before the refund, so that the false egg loses the use that the real one keeps.
    mimic.mask = deepcopy(loot)
    if any(waiting.egg is loot and waiting.player == action.target for waiting in context.night.waiting):
        refund(loot)
    take(context, action.player, mimic)
    context.trace(mimic, "posed", player=action.player, target=action.target, egg=loot.kind)
    context.remember("mimicked", player=action.player, target=action.target, egg=loot.kind)
    # It takes the old egg's place in the list and skips `give`, so that the victim sees no change.
    victim.eggs.insert(victim.eggs.index(loot), mimic)
    victim.hold(mimic)
    move_loot(context, action, loot, to_hand=True)
    return note("mimicked", target=action.target, egg=loot.kind)


KIND = Kind(
    id="mimic",
    points=1,
    abilities=(Ability(id="mimic", hands_egg_over=True, act=_trade_places),),
    uses=1,
    limit=5,
    passes="choice",
    group="lurker",
    honesty="dishonest",
)
