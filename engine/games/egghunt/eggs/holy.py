"""Whoever holds the Holy Egg at nightfall chats with the dead until dawn."""

from engine.games.egghunt.kind import Kind

KIND = Kind(id="holy", points=1, group="pest", hears_the_dead=True)
