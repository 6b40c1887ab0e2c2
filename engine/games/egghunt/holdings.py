"""Moving eggs into and out of a player's hand and collection."""

from collections.abc import Callable

from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import Egg
from engine.games.egghunt.words import words


def take(context: Context, player: str, egg: Egg, *, refill: bool = True) -> None:
    """An emptied hand takes the newest egg of the collection."""
    nest = context.nest(player)
    nest.eggs.remove(egg)
    if nest.held_id == egg.id:
        nest.hold(nest.eggs[-1] if refill and nest.eggs and player in context.state.alive else None)


def give(context: Context, player: str, egg: Egg, *, to_hand: bool = False) -> None:
    """It goes to an empty hand, else to the collection. The dead have no hand."""
    nest = context.nest(player)
    nest.eggs.append(egg)
    if player in context.state.alive and (to_hand or nest.held_id is None):
        nest.hold(egg)
    if on_arrival := context.kinds[egg.shown.kind].on_arrival:
        on_arrival(context, player, egg)


def add_points(egg: Egg, points: int) -> None:
    egg.points += points
    if egg.mask:
        egg.mask.points += points


def worn_out(context: Context, egg: Egg) -> bool:
    return egg.spent and egg.times_spent == context.kinds[egg.kind].limit


def rot(context: Context, player: str, egg: Egg) -> None:
    take(context, player, egg)
    if on_ruin := context.kinds[egg.kind].on_ruin:
        on_ruin(context, player, egg)
    else:
        context.losses.append(words("say.rotten", egg=egg.kind))
        context.tell(player, "rotted", egg=egg.kind)
        context.trace(egg, "rotted", player=player)


def unmask(context: Context, player: str, egg: Egg) -> None:
    """Shows a disguised egg for what it is. It is spent, so it rots now or passes on after a night."""
    context.tell(player, "unmasked", mask=egg.shown.kind, egg=egg.kind)
    context.trace(egg, "unmasked", player=player)
    egg.mask, egg.passes = None, "named"
    if egg.id == context.nest(player).held_id:
        context.nest(player).plan.drop_use()
    if worn_out(context, egg):
        rot(context, player, egg)


def complete_set(context: Context, player: str, belongs: Callable[[Egg], bool], count: int) -> list[Egg]:
    """The player's set of `count` eggs, if it is whole. A false egg that seems to complete it is unmasked."""
    seeming = [egg for egg in context.nest(player).eggs if belongs(egg.shown)]
    real = [egg for egg in seeming if not egg.mask]
    if len(real) == count:
        return real
    if len({egg.shown.id for egg in seeming}) == count:
        unmask(context, player, next(egg for egg in seeming if egg.mask))
    return []
