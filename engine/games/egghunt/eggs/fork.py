"""The Fork defuses its owner's Hot Potato, and then rots."""

from engine.games.egghunt.eggs.potato import FORK, meet_fork, owns_live_potato
from engine.games.egghunt.kind import Kind, Lure

KIND = Kind(
    id=FORK, points=3, group="no_egg", magnetic=True, lure=Lure(2, owns_live_potato), on_arrival=meet_fork
)
