"""Uses, and what becomes of an egg that has none left."""

from collections.abc import Iterable, Mapping

from engine.games.egghunt.holdings import give, rot, take, unmask, worn_out
from engine.games.egghunt.kind import Host
from engine.games.egghunt.state import Egg

POOREST, RICHEST, RANDOM = "poorest", "richest", "random"


def charge(host: Host, player: str, egg: Egg) -> None:
    """A false egg loses the use in the real one's stead."""
    egg = egg.shown
    if on_use := host.kinds[egg.kind].on_use:
        on_use(host, player, egg)
    if egg.uses:
        egg.uses -= 1
        egg.times_spent += egg.spent


def refund(egg: Egg) -> None:
    if egg.uses is not None:
        egg.times_spent -= egg.spent
        egg.uses += 1


def move_spent(
    host: Host, eggs: Iterable[tuple[str, Egg]], wishes: Mapping[tuple[str, str], str | None]
) -> None:
    """Rots or passes on the spent among these eggs.

    `wishes` has an entry for each owner and egg id that may pass now: whom the owner chose, if anyone.
    """
    leaving = []
    for owner, egg in list(eggs):
        # A rotting egg can set off a chain that takes others with it.
        if egg not in host.nest(owner).eggs or not egg.shown.spent:
            continue
        rots = worn_out(host, egg.shown)
        may_pass = (owner, egg.shown.id) in wishes and owner in host.state.alive and host.state.others(owner)
        if egg.mask and (rots or may_pass):
            unmask(host, owner, egg)
        elif rots:
            rot(host, owner, egg)
        elif may_pass:
            leaving.append((owner, egg))
    for owner, egg in leaving:
        take(host, owner, egg)
    for owner, egg in leaving:
        _pass_on(host, owner, egg, wishes[owner, egg.id])


def _pass_on(host: Host, owner: str, egg: Egg, wish: str | None) -> None:
    kind = host.kinds[egg.kind]
    heir = host.chance("pass", egg.id).choice(_candidates(host, owner, wish or kind.passes))
    egg.uses, egg.passes = kind.uses, None
    host.tell(owner, "passed", egg=egg.kind)
    if kind.signed:
        host.tell(heir, "received_from", egg=egg.kind, player=owner)
    else:
        host.tell(heir, "received", egg=egg.kind)
    host.trace(egg, "passed", player=owner, heir=heir)
    give(host, heir, egg)


def _candidates(host: Host, owner: str, wish: str | None) -> list[str]:
    others = host.state.others(owner)
    if wish in others:
        return [wish]
    if wish not in (POOREST, RICHEST):
        return others
    scores = {player: host.state.score(player) for player in others}
    wanted = min(scores.values()) if wish == POOREST else max(scores.values())
    return [player for player in others if scores[player] == wanted]
