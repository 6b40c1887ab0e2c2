"""The band and the wildlife. Pitches are MIDI note numbers: 60 is middle C."""

from collections.abc import Iterable

import numpy as np

from sounds.waves import Dice, Wave, clock, curve, noise, phase, score, strike


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def ring(base: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Something struck. Each mode is a ratio to the base frequency, a strength, and a share of the time."""
    return score(
        seconds,
        (
            (0, strength * strike(seconds * life) * np.sin(2 * np.pi * base * ratio * clock(seconds * life)))
            for ratio, strength, life in modes
        ),
    )


def celesta(pitch: float, seconds: float = 1.6) -> Wave:
    return ring(hertz(pitch), seconds, [(1, 1, 1), (1.003, 0.3, 0.9), (2, 0.25, 0.5), (4.02, 0.16, 0.2)])


def tower_bell(pitch: float, seconds: float) -> Wave:
    hum_to_fifth = [(0.5, 0.4, 1), (1, 0.8, 0.9), (1.004, 0.3, 0.9), (1.19, 0.6, 0.7), (1.5, 0.25, 0.5)]
    clang = [(2, 1, 0.6), (2.51, 0.25, 0.3), (3.01, 0.45, 0.3), (4.17, 0.3, 0.2), (5.43, 0.15, 0.1)]
    return ring(hertz(pitch), seconds, hum_to_fifth + clang) / 2


def marimba(pitch: float, seconds: float = 0.5) -> Wave:
    return ring(hertz(pitch), seconds, [(1, 1, 1), (3.93, 0.35, 0.3), (9.2, 0.08, 0.1)])


def pluck(pitch: float, seconds: float = 0.5) -> Wave:
    return ring(hertz(pitch), seconds, [(n, abs(np.sin(0.7 * n)) / n, n**-0.6) for n in range(1, 12)])


def knock(dice: Dice, base: float, seconds: float) -> Wave:
    wood = ring(base, seconds, [(1, 1, 1), (1.58, 0.8, 0.7), (2.41, 0.6, 0.5), (3.87, 0.4, 0.3)])
    return score(seconds, [(0, wood / 2), (0, snap(dice, 0.012, 900, 6000) / 3)])


def snap(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return noise(dice, seconds, low, high) * strike(seconds, attack=0.0004)


def drum(dice: Dice, pitch: float, seconds: float = 1.0) -> Wave:
    skin = ring(hertz(pitch), seconds, [(1, 1, 1), (1.5, 0.8, 0.8), (1.98, 0.6, 0.6), (2.44, 0.4, 0.4)])
    return score(seconds, [(0, skin / 2), (0, snap(dice, 0.1, 150, 1500) / 3)])


def horn(pitch: float, seconds: float) -> Wave:
    """Brass grows brighter as it grows louder."""
    t = clock(seconds)
    breath = curve([0, 0.035, 0.09, max(0.1, seconds * 0.6), seconds], [0, 1, 0.85, 0.8, 0])
    vibrato = 0.004 * np.minimum(t, 1) * np.sin(2 * np.pi * 5.5 * t)
    angle = phase(hertz(pitch) * (1 - 0.025 * np.exp(-t / 0.025) + vibrato))
    return np.asarray(sum(np.sin(n * angle + n * n) * breath ** (1 + n / 3) / n**1.15 for n in range(1, 13)))


def strings(dice: Dice, pitches: Iterable[float], seconds: float, rise: float = 0.4) -> Wave:
    t = clock(seconds)
    players = [hertz(pitch + dice.uniform(-0.07, 0.07)) for pitch in pitches for _ in range(3)]
    chord = sum(
        np.sin(2 * np.pi * (base * n * t + dice.random())) / n**1.5 for base in players for n in range(1, 8)
    )
    return np.asarray(chord * curve([0, seconds * rise, seconds], [0, 1, 0]) / len(players) ** 0.5)


def wolf(dice: Dice, top: float, seconds: float) -> Wave:
    """It leaps up to its note, holds it with a waver, and slides off as the mouth closes."""
    times = [seconds * share for share in (0, 0.09, 0.2, 0.55, 0.8, 1)]
    waver = 0.006 * np.sin(2 * np.pi * 5 * clock(seconds)) + 0.003 * noise(dice, seconds, 2, 18)
    angle = phase(top * curve(times, [0.55, 0.72, 1, 0.97, 0.86, 0.6]) * (1 + waver))
    mouth = curve(times, [0.5, 0.6, 0.42, 0.3, 0.2, 0.12])
    voice = sum(np.sin(n * angle) * mouth ** (n - 1) for n in range(1, 7))
    return (voice + 0.03 * noise(dice, seconds, 500, 1800)) * curve(times, [0, 0.5, 1, 0.9, 0.6, 0])


def owl() -> Wave:
    def hoot(seconds: float) -> Wave:
        times = [0, seconds * 0.3, seconds]
        angle = phase(curve(times, [350, 400, 345]))
        return (np.sin(angle) + 0.12 * np.sin(2 * angle)) * curve(times, [0, 1, 0])

    return score(1.9, [(0, hoot(0.35)), (0.75, 0.6 * hoot(0.14)), (0.95, hoot(0.85))])


def bird(start: float, end: float, seconds: float) -> Wave:
    times = [0, seconds * 0.4, seconds]
    return np.sin(phase(curve(times, [start, max(start, end) * 1.12, end]))) * curve(times, [0, 1, 0])


def chirp(base: float, pulses: int) -> Wave:
    """A cricket's: one pulse for each stroke of its wings."""
    times = [0, 0.007, 0.024]
    pulse = np.sin(phase(base * curve(times, [1.02, 1, 0.96]))) * curve(times, [0, 1, 0])
    return score(0.032 * pulses, ((0.032 * n, pulse * min(1, 0.6 + 0.3 * n)) for n in range(pulses)))
