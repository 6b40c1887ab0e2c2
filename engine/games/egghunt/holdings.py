"""The verbs that move eggs into and out of a player's hand and collection."""

from collections.abc import Callable

from engine.games.egghunt.kind import Host
from engine.games.egghunt.state import Egg
from engine.games.egghunt.words import words


def take(host: Host, player: str, egg: Egg, *, refill: bool = True) -> None:
    """An emptied hand takes the newest egg of the collection."""
    nest = host.nest(player)
    nest.eggs.remove(egg)
    if nest.held_id == egg.id:
        nest.hold(nest.eggs[-1] if refill and nest.eggs and player in host.state.alive else None)


def give(host: Host, player: str, egg: Egg, *, to_hand: bool = False) -> None:
    """It goes to an empty hand, else to the collection. The dead have no hand."""
    nest = host.nest(player)
    nest.eggs.append(egg)
    if player in host.state.alive and (to_hand or nest.held_id is None):
        nest.hold(egg)
    if on_arrival := host.kinds[egg.shown.kind].on_arrival:
        on_arrival(host, player, egg)


def add_points(egg: Egg, points: int) -> None:
    egg.points += points
    if egg.mask:
        egg.mask.points += points


def worn_out(host: Host, egg: Egg) -> bool:
    return egg.spent and egg.times_spent == host.kinds[egg.kind].limit


def rot(host: Host, player: str, egg: Egg) -> None:
    take(host, player, egg)
    if on_ruin := host.kinds[egg.kind].on_ruin:
        on_ruin(host, player, egg)
    else:
        host.losses.append(words("say.rotten", egg=egg.kind))
        host.tell(player, "rotted", egg=egg.kind)
        host.trace(egg, "rotted", player=player)


def unmask(host: Host, player: str, egg: Egg) -> None:
    """A false egg is always spent, so it rots now, or passes to a named player after a night."""
    host.tell(player, "unmasked", mask=egg.shown.kind, egg=egg.kind)
    host.trace(egg, "unmasked", player=player)
    egg.mask, egg.passes = None, "named"
    if egg.id == host.nest(player).held_id:
        host.nest(player).plan.drop_use()
    if worn_out(host, egg):
        rot(host, player, egg)


def gather(host: Host, player: str, belongs: Callable[[Egg], bool], count: int) -> list[Egg]:
    """The player's set of `count` eggs, if it is whole. A false egg that seems to complete it is unmasked."""
    seeming = [egg for egg in host.nest(player).eggs if belongs(egg.shown)]
    real = [egg for egg in seeming if not egg.mask]
    if len(real) == count:
        return real
    if len({egg.shown.id for egg in seeming}) == count:
        unmask(host, player, next(egg for egg in seeming if egg.mask))
    return []
