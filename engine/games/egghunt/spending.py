"""Uses, and what becomes of an egg that has none left."""

from collections.abc import Iterable, Mapping

from engine.games.egghunt.holdings import give, rot, take, unmask, worn_out
from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import Egg

POOREST, RICHEST, RANDOM = "poorest", "richest", "random"


def charge(context: Context, player: str, egg: Egg) -> None:
    """Takes one use from the egg. If it is disguised, the false egg loses the use instead."""
    egg = egg.shown
    if on_use := context.kinds[egg.kind].on_use:
        on_use(context, player, egg)
    if egg.uses:
        egg.uses -= 1
        egg.times_spent += egg.spent


def refund(egg: Egg) -> None:
    if egg.uses is not None:
        egg.times_spent -= egg.spent
        egg.uses += 1


def move_spent(
    context: Context, eggs: Iterable[tuple[str, Egg]], heirs: Mapping[tuple[str, str], str | None]
) -> None:
    """Rots or passes on the spent among these eggs.

    `heirs` has an entry for each owner and egg id that may pass now: whom the owner chose, if anyone.
    """
    leaving = []
    for owner, egg in list(eggs):
        # A rotting egg can set off a chain that takes others with it.
        if egg not in context.nest(owner).eggs or not egg.shown.spent:
            continue
        rots = worn_out(context, egg.shown)
        may_pass = (
            (owner, egg.shown.id) in heirs and owner in context.state.alive and context.state.others(owner)
        )
        if egg.mask and (rots or may_pass):
            unmask(context, owner, egg)
        elif rots:
            rot(context, owner, egg)
        elif may_pass:
            leaving.append((owner, egg))
    for owner, egg in leaving:
        take(context, owner, egg)
    for owner, egg in leaving:
        _pass_on(context, owner, egg, heirs[owner, egg.id])


def _pass_on(context: Context, owner: str, egg: Egg, chosen: str | None) -> None:
    kind = context.kinds[egg.kind]
    heir = context.chance("pass", egg.id).choice(_candidates(context, owner, chosen or kind.passes))
    egg.uses, egg.passes = kind.uses, None
    context.tell(owner, "passed", egg=egg.kind)
    if kind.names_giver:
        context.tell(heir, "received_from", egg=egg.kind, player=owner)
    else:
        context.tell(heir, "received", egg=egg.kind)
    context.trace(egg, "passed", player=owner, heir=heir)
    give(context, heir, egg)


def _candidates(context: Context, owner: str, chosen: str | None) -> list[str]:
    others = context.state.others(owner)
    if chosen in others:
        return [chosen]
    if chosen not in (POOREST, RICHEST):
        return others
    scores = {player: context.state.score(player) for player in others}
    wanted = min(scores.values()) if chosen == POOREST else max(scores.values())
    return [player for player in others if scores[player] == wanted]
