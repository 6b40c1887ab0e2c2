"""No lynch, attack or poison kills whoever holds the Hardboiled Egg."""

from engine.games.egghunt.kind import Kind

KIND = Kind(id="hardboiled", points=4, group="hermit", prevents_death=True)
