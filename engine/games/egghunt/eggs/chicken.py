"""The Chicken Egg hides its user from every later action of the night, helpful ones too."""

from engine.games.egghunt.effects import shield
from engine.games.egghunt.kind import Ability, Kind

SHIELD = Ability(id="shield", aim=None, act=shield)

KIND = Kind(
    id="chicken", points=2, abilities=(SHIELD,), priority=2, uses=2, limit=3, passes="poorest", group="hermit"
)
