"""The Possessed Egg attacks, and clings to whoever kills or robs its owner."""

from engine.games.egghunt.effects import attack
from engine.games.egghunt.kind import Ability, Kind, Lure

ATTACK = Ability(id="attack", act=attack)

KIND = Kind(
    id="possessed",
    points=0,
    dealt="always",
    abilities=(ATTACK,),
    group="killer",
    honesty="dishonest",
    lure=Lure(3),
    follows_killer=True,
)
