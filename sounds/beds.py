"""The loops. Both have wind in leaves, which hides a sleeve or a chair better than any tune does."""

from collections.abc import Callable

import numpy as np

from engine.views.models.speaker import Bed
from sounds.instruments import celesta, chirp, owl, strings
from sounds.waves import Dice, Wave, clock, noise, room, score


def wind(dice: Dice, seconds: float) -> Wave:
    turn = 2 * np.pi * clock(seconds) / seconds
    gusts = 1 + 0.2 * np.sin(2 * turn) + 0.12 * np.sin(5 * turn + 1)
    leaves = (1 + 0.2 * np.sin(3 * turn + 2)) * (1 + 0.2 * noise(dice, seconds, 2, 12))
    return noise(dice, seconds, 180, 750) * gusts + 0.5 * noise(dice, seconds, 1000, 4500) * leaves


def cricket(dice: Dice, seconds: float, base: float, chirps: int, pulses: int) -> Wave:
    starts = (np.arange(chirps) + dice.random() + dice.uniform(-0.06, 0.06, chirps)) * seconds / chirps
    song = ((at, dice.uniform(0.7, 1) * chirp(base, pulses)) for at in starts if dice.random() > 0.08)
    return score(seconds, song, loop=True)


def night(dice: Dice) -> Wave:
    """Four slow chords in D minor, under a music box that never quite finds its way home."""
    seconds, bar = 24, 6
    chords = [(50, 57, 62, 65), (46, 58, 62, 65), (55, 58, 62, 64), (45, 57, 61, 64)]
    phrases = [(81, 77, 76, 74), (77, 74, 81, 82), (79, 82, 76, 74), (73, 76, 82, 81)]
    pad = [(bar * n - 3, 0.8 * strings(dice, chord, 2 * bar, rise=0.5)) for n, chord in enumerate(chords)]
    tune = [
        (bar * n + at, 0.8 * celesta(pitch, 2.6))
        for n, phrase in enumerate(phrases)
        for at, pitch in zip((0.75, 1.5, 3, 3.75), phrase, strict=True)
    ]
    music = score(seconds, [*pad, *tune, (10.4, 0.7 * owl())], loop=True)
    far_cricket = 0.2 * cricket(dice, seconds, 4100, 31, 3)
    return room(dice, music + far_cricket, 3, 0.6, loop=True) + 0.36 * wind(dice, seconds)


def crickets(dice: Dice) -> Wave:
    seconds = 16
    field = [
        (1, 3700, 25, 4),
        (0.7, 4300, 34, 3),
        (0.5, 3200, 19, 5),
        (0.35, 4700, 43, 3),
        (0.3, 2700, 53, 4),
    ]
    chorus = sum(near * cricket(dice, seconds, base, chirps, pulses) for near, base, chirps, pulses in field)
    wildlife = chorus + score(seconds, [(9, 0.45 * owl())])
    return room(dice, wildlife, 1.2, 0.45, loop=True) + 0.2 * wind(dice, seconds)


BEDS: dict[Bed, Callable[[Dice], Wave]] = {"night": night, "crickets": crickets}
