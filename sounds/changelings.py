"""The sounds of Changelings: a music box whose notes change places, and cards on the move. They are in D."""

from collections.abc import Callable

from engine.rules.cues import Cue, Music
from sounds.beds import wind
from sounds.instruments import celesta, horn, knock, marimba, owl, pluck, snap, strings
from sounds.waves import Dice, Wave, curve, noise, room, score


def _swish(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return noise(dice, seconds, low, high) * curve([0, seconds * 0.6, seconds], [0, 1, 0])


def lullaby(dice: Dice) -> Wave:
    """It rocks three times, and lands on the wrong note."""
    tune = [(0, 81), (0.3, 77), (0.6, 81), (0.9, 77), (1.2, 79), (1.45, 76), (1.8, 80)]
    notes = [(at, celesta(pitch)) for at, pitch in tune]
    return room(dice, score(3.6, [*notes, (0, 0.25 * strings(dice, (50, 57, 65), 3))]), 1.8, 0.4)


def swap(dice: Dice) -> Wave:
    """One run goes up as the other comes down."""
    run = (69, 72, 74, 77, 81)
    crossing = [(0.08 * n, 0.5 * marimba(pitch)) for each in (run, run[::-1]) for n, pitch in enumerate(each)]
    landing = [(0.5, knock(dice, 260, 0.1)), (0.58, knock(dice, 310, 0.1))]
    return room(dice, score(1.2, [(0, 0.25 * _swish(dice, 0.45, 900, 4500)), *crossing, *landing]), 0.6, 0.2)


def flip(dice: Dice) -> Wave:
    landing = [(0.2, snap(dice, 0.1, 300, 3000)), (0.2, knock(dice, 240, 0.12)), (0.2, 0.6 * pluck(62))]
    return room(dice, score(0.9, [(0, 0.4 * _swish(dice, 0.2, 1200, 5000)), *landing]), 0.5, 0.2)


def rewind(dice: Dice) -> Wave:
    """The notes of the dawn, played backwards between two chimes."""
    harp = score(1.3, ((0.1 * n, celesta(pitch, 0.7)) for n, pitch in enumerate((62, 66, 69, 74, 78, 81))))
    notes = [(0, 0.4 * celesta(81, 0.5)), (0, harp[::-1].copy()), (1.25, 0.4 * celesta(74, 0.9))]
    return room(dice, score(2.2, notes), 1.2, 0.3)


def win_tanner(dice: Dice) -> Wave:
    """A dirge that turns into a jig."""
    dirge = [(0.35 * n, horn(pitch, 0.33)) for n, pitch in enumerate((62, 61, 60))]
    jig = [(1.1 + 0.11 * n, marimba(pitch)) for n, pitch in enumerate((74, 78, 81, 78, 81, 83, 86))]
    return room(dice, score(3.2, [*dirge, *jig, (1.76, 0.6 * celesta(86)), (1.76, pluck(62))]), 1.2, 0.3)


def win_nobody(dice: Dice) -> Wave:
    """The music box runs down."""
    tune = [(0, 81), (0.22, 77), (0.5, 76), (0.88, 73.8), (1.45, 72.5)]
    notes = [(at, celesta(pitch)) for at, pitch in tune]
    return room(dice, score(3.4, [*notes, (1.4, 0.4 * owl())]), 1.6, 0.35)


def tiptoe(dice: Dice) -> Wave:
    """A slow waltz, each of whose phrases comes back with two notes swapped. Its wind hides a sleeve."""
    seconds, bar = 24, 3
    chords = [(50, 57, 65), (50, 57, 65), (46, 58, 65), (46, 58, 65)]
    chords += [(55, 58, 62), (55, 58, 62), (45, 57, 61), (45, 57, 64)]
    phrases = [(74, 77, 81), (74, 81, 77), (82, 77, 74), (77, 82, 74)]
    phrases += [(79, 82, 86), (86, 82, 79), (81, 76, 73), (76, 81, 73)]
    steps = [
        (bar * n + beat, (0.5 if beat else 0.8) * pluck(pitch + 12 * (not beat), 0.6))
        for n, chord in enumerate(chords)
        for beat, pitch in enumerate(chord)
    ]
    tune = [
        (bar * n + at, 0.7 * celesta(pitch, 2.2))
        for n, phrase in enumerate(phrases)
        for at, pitch in zip((0, 1.5, 2), phrase, strict=True)
    ]
    pad = [(bar * n - bar, 0.5 * strings(dice, chords[n], 4 * bar, rise=0.5)) for n in range(0, 8, 2)]
    return room(dice, score(seconds, steps + tune + pad, loop=True), 2.5, 0.5, loop=True) + 0.36 * wind(
        dice, seconds
    )


EFFECTS: dict[Cue, Callable[[Dice], Wave]] = {
    "lullaby": lullaby,
    "swap": swap,
    "flip": flip,
    "rewind": rewind,
    "win-tanner": win_tanner,
    "win-nobody": win_nobody,
}
MUSIC: dict[Music, Callable[[Dice], Wave]] = {"changelings": tiptoe}
