"""A third of the shattered Golden Egg. A living player with all three has it whole again, for one use."""

from engine.games.egghunt.holdings import complete_set, give, take
from engine.games.egghunt.kind import Context, Kind
from engine.games.egghunt.state import Egg

IDS = ("fragment1", "fragment2", "fragment3")


def _rebuild(context: Context, owner: str, arrived: Egg) -> None:
    if owner not in context.state.alive:
        return
    pieces = complete_set(context, owner, lambda egg: egg.id in IDS, len(IDS))
    if not pieces:
        return
    in_hand = context.nest(owner).held in pieces
    for piece in pieces:
        take(context, owner, piece)
    whole = context.kinds["golden"].new_egg()
    whole.uses = 1
    context.tell(owner, "rebuilt")
    for egg in (*pieces, whole):
        context.trace(egg, "rebuilt", player=owner)
    give(context, owner, whole, to_hand=in_hand)


KIND = Kind(id="fragment", points=1, dealt="never", group="golden", on_arrival=_rebuild)
