"""The sounds of Lanterns: flames, bells, and the walk to a lantern. They are in D, like the rest."""

from collections.abc import Callable

import numpy as np

from engine.rules.cues import Cue, Music
from sounds.beds import wind
from sounds.instruments import celesta, drum, horn, pluck, snap, strings, tower_bell
from sounds.waves import Dice, Wave, curve, noise, room, score


def _catching(dice: Dice) -> Wave:
    """A wick takes fire."""
    return noise(dice, 0.45, 150, 1400) * curve([0, 0.05, 0.45], [0, 1, 0])


def _breath(dice: Dice, seconds: float) -> Wave:
    puff = noise(dice, seconds, 300, 2600) * curve([0, 0.03, seconds * 0.3, seconds], [0, 1, 0.45, 0])
    return puff + 0.15 * noise(dice, seconds, 3500, 8000) * curve([0, seconds * 0.4, seconds], [0, 1, 0])


def flame(dice: Dice) -> Wave:
    return room(dice, score(1.1, [(0, 0.3 * _catching(dice)), (0.08, celesta(81, 0.9))]), 0.8, 0.25)


def snuff(dice: Dice) -> Wave:
    return room(dice, score(1.1, [(0, 0.5 * _breath(dice, 0.6)), (0.1, pluck(51, 0.9))]), 0.8, 0.25)


def lantern_lit(dice: Dice) -> Wave:
    rising = [(0.1 + 0.1 * n, 0.7 * celesta(pitch)) for n, pitch in enumerate((74, 78, 81, 86, 90))]
    warmth = [(0, 0.35 * _catching(dice)), (0.1, 0.35 * strings(dice, (62, 69, 78), 2, rise=0.25))]
    return room(dice, score(2.5, rising + warmth), 1.5, 0.35)


def lantern_dark(dice: Dice) -> Wave:
    falling = [(0.15 + 0.2 * n, pluck(pitch, 1.2)) for n, pitch in enumerate((69, 65, 63, 62))]
    gloom = [
        (0, 0.35 * _breath(dice, 0.9)),
        (0.2, 0.3 * strings(dice, (50, 56, 65), 2.2)),
        (0.75, drum(dice, 45)),
    ]
    return room(dice, score(2.7, falling + gloom), 1.8, 0.4)


def toll(dice: Dice) -> Wave:
    return room(dice, score(2.8, [(0, tower_bell(57, 2.2)), (0.6, 0.8 * tower_bell(57, 2.2))]), 1.8, 0.35)


def win_keepers(dice: Dice) -> Wave:
    """Three lanterns catch, one after another, and then the bells ring."""
    three = [
        (0.35 * n, part)
        for n, pitch in enumerate((74, 78, 81))
        for part in (celesta(pitch), 0.2 * _catching(dice))
    ]
    peal = [(1.1 + 0.14 * n, 0.6 * celesta(pitch)) for n, pitch in enumerate((86, 81, 83, 78, 81, 86, 90))]
    chord = [(1.1, 0.4 * horn(pitch, 1.8)) for pitch in (57, 62, 66, 69)]
    return room(dice, score(3.8, [*three, *peal, *chord, (1.1, tower_bell(62, 2.4))]), 1.7, 0.35)


def win_snuffers(dice: Dice) -> Wave:
    """Three are blown out, and the dark closes in."""
    three = [
        (0.4 * n, part)
        for n, pitch in enumerate((69, 68, 65))
        for part in (pluck(pitch, 0.7), 0.25 * _breath(dice, 0.35))
    ]
    dark = [
        (1.2, tower_bell(50, 2.6)),
        (1.2, drum(dice, 45)),
        (1, 0.4 * strings(dice, (50, 57, 63, 65), 2.8)),
    ]
    return room(dice, score(4.1, three + dark), 2, 0.4)


def walk(dice: Dice) -> Wave:
    """Plucked steps along a windy road, with a small tune that sways, and a wick that crackles."""
    seconds, bar = 16, 4
    chords = [(50, 57, 65), (48, 55, 64), (46, 53, 62), (45, 57, 64)]
    phrases = [(74, 77, 81), (79, 76, 72), (74, 77, 82), (81, 76, 73)]
    steps = [
        (bar * n + step / 2, pluck(chord[(0, 1, 2, 1)[step % 4]], 0.9) * (1 if step % 4 else 1.3))
        for n, chord in enumerate(chords)
        for step in range(8)
    ]
    tune = [
        (bar * n + at, 0.5 * celesta(pitch, 2))
        for n, phrase in enumerate(phrases)
        for at, pitch in zip((0.5, 2, 3), phrase, strict=True)
    ]
    pad = [(bar * n - 2, 0.4 * strings(dice, chord, 2 * bar, rise=0.5)) for n, chord in enumerate(chords)]
    sparks = [
        (at, 0.25 * snap(dice, 0.008, 1200, 6000)) for at in np.sort(dice.uniform(0.2, seconds - 0.2, 40))
    ]
    music = score(seconds, steps + tune + pad + sparks, loop=True)
    return room(dice, music, 2, 0.4, loop=True) + 0.3 * wind(dice, seconds)


EFFECTS: dict[Cue, Callable[[Dice], Wave]] = {
    "flame": flame,
    "snuff": snuff,
    "lantern-lit": lantern_lit,
    "lantern-dark": lantern_dark,
    "toll": toll,
    "win-keepers": win_keepers,
    "win-snuffers": win_snuffers,
}
MUSIC: dict[Music, Callable[[Dice], Wave]] = {"lanterns": walk}
