"""A third of the shattered Golden Egg. A living player with all three has it whole again, for one use."""

from engine.games.egghunt.holdings import gather, give, take
from engine.games.egghunt.kind import Host, Kind
from engine.games.egghunt.state import Egg

IDS = ("fragment1", "fragment2", "fragment3")


def _rebuild(host: Host, owner: str, arrived: Egg) -> None:
    if owner not in host.state.alive:
        return
    pieces = gather(host, owner, lambda egg: egg.id in IDS, len(IDS))
    if not pieces:
        return
    in_hand = host.nest(owner).held in pieces
    for piece in pieces:
        take(host, owner, piece)
    whole = host.kinds["golden"].lay()
    whole.uses = 1
    host.tell(owner, "rebuilt")
    for egg in (*pieces, whole):
        host.trace(egg, "rebuilt", player=owner)
    give(host, owner, whole, to_hand=in_hand)


KIND = Kind(id="fragment", points=1, dealt="never", group="golden", on_arrival=_rebuild)
