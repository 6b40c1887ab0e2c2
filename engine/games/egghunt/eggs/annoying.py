"""The Annoying Egg blocks another player's action."""

from engine.games.egghunt.effects import block
from engine.games.egghunt.kind import Ability, Kind

BLOCK = Ability(id="block", act=block)

KIND = Kind(
    id="annoying", points=2, abilities=(BLOCK,), priority=3, uses=3, limit=3, passes="choice", group="pest"
)
