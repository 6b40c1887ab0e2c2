"""A cue is a sound effect that a game can ask for, before a line or by itself."""

from typing import Literal

Cue = Literal[
    "chime", "click", "join", "card", "dusk", "dawn", "howl", "gavel", "dice", "tick",
    "crack", "fuse", "bang", "win-village", "win-werewolves", "win-thief", "win-egghunt",
    "flame", "snuff", "lantern-lit", "lantern-dark", "toll", "win-keepers", "win-snuffers",
    "lullaby", "swap", "flip", "rewind", "win-tanner", "win-nobody",
]  # fmt: skip
# A game's own music, which a phase can ask for.
Music = Literal["lanterns", "changelings"]

# What is played in its place in the gentle tone, which has no gunshot or blast.
GENTLER: dict[Cue, Cue] = {"bang": "chime"}
