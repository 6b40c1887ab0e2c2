"""The Clumsy Egg robs, and both its victim and its next owner learn who had it."""

from functools import partial

from engine.games.egghunt.effects import rob
from engine.games.egghunt.kind import Ability, Kind

KIND = Kind(
    id="clumsy",
    points=1,
    abilities=(Ability(id="rob_openly", act=partial(rob, named=True)),),
    uses=1,
    limit=3,
    passes="named",
    names_giver=True,
    group="thief",
    honesty="dishonest",
)
