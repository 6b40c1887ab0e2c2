"""The music and effects, with their files, peaks and timing. `python -m sounds.make` makes them."""

from pathlib import Path

from engine.rules.cues import Cue
from engine.views.models.speaker import Bed

RATE = 44_100

# The highest sample of each kind of sound, as a share of full scale. The mixer's headroom rests on these.
EFFECT_PEAK = 0.6
BED_PEAK = 0.4
TAP_PEAK = 0.15

# These are short and quiet, so they play over any other sound without turning it down.
TAPS: tuple[Cue, ...] = ("click", "tick")

# How many seconds a cue plays alone before the narrator starts to speak over it.
LEAD: dict[Cue, float] = {
    "chime": 1.2,
    "click": 0.1,
    "join": 0.4,
    "card": 0.5,
    "dusk": 2.2,
    "dawn": 2.4,
    "howl": 2.6,
    "gavel": 0.9,
    "dice": 1.1,
    "tick": 0.2,
    "crack": 0.6,
    "fuse": 1.3,
    "bang": 1.2,
    "win-village": 2.4,
    "win-werewolves": 3.0,
    "win-thief": 2.5,
    "win-egghunt": 2.2,
    "flame": 0.3,
    "snuff": 0.4,
    "lantern-lit": 0.8,
    "lantern-dark": 1.0,
    "toll": 1.0,
    "win-keepers": 2.4,
    "win-snuffers": 2.4,
    "lullaby": 2.2,
    "swap": 0.7,
    "flip": 0.4,
    "rewind": 1.3,
    "win-tanner": 2.2,
    "win-nobody": 2.0,
}


def mp3_path_of(sound: Cue | Bed) -> Path:
    """For remote browsers, since older Safaris can't play Ogg Vorbis."""
    return Path(__file__).parent / "mp3" / f"{sound}.mp3"


def path_of(sound: Cue | Bed) -> Path:
    return Path(__file__).parent / "ogg" / f"{sound}.ogg"
