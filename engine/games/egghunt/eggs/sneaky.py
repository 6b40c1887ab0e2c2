"""The Sneaky Egg robs unnamed. The loot of its last use becomes the held egg."""

from msgspec.structs import replace

from engine.games.egghunt.effects import rob
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.words import Note

ROB = Ability(id="rob", act=rob)


def _rob_and_hold_the_last_loot(context: Context, action: Action) -> Note:
    return rob(context, action, to_hand=action.egg.spent)


KIND = Kind(
    id="sneaky",
    points=3,
    abilities=(replace(ROB, act=_rob_and_hold_the_last_loot),),
    uses=2,
    limit=3,
    passes="poorest",
    group="thief",
    honesty="dishonest",
)
