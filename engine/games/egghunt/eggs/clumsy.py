"""The Clumsy Egg robs, and everyone it touches learns whose it was."""

from functools import partial

from engine.games.egghunt.kind import Ability, Kind
from engine.games.egghunt.verbs import rob

KIND = Kind(
    id="clumsy",
    points=1,
    abilities=(Ability(id="rob_openly", act=partial(rob, named=True)),),
    uses=1,
    limit=3,
    passes="named",
    signed=True,
    group="thief",
    honesty="dishonest",
)
