"""Time, noise, filters, rooms and loudness. Filters and rooms wrap around, so they keep a loop seamless."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from sounds import RATE

Wave = NDArray[np.float64]
Dice = np.random.Generator


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(times: Sequence[float], values: Sequence[float]) -> Wave:
    """Passes through each value at its time, easing in and out."""
    place = np.interp(clock(times[-1]), times, np.arange(len(times)))
    step = np.floor(place)
    eased = step + (1 - np.cos(np.pi * (place - step))) / 2
    return np.asarray(np.interp(eased, np.arange(len(times)), values))


def strike(seconds: float, attack: float = 0.002) -> Wave:
    """Rises at once, and dies away to nothing."""
    t = clock(seconds)
    return np.asarray(np.minimum(t / attack, 1) * np.exp(-5 * t / seconds) * (1 - (t / seconds) ** 4))


def phase(hertz: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def frequencies(wave: Wave) -> Wave:
    return np.asarray(np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3))


def band(wave: Wave, low: float, high: float) -> Wave:
    hertz = frequencies(wave)
    response = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    wave = band(dice.standard_normal(round(seconds * RATE)), low, high)
    return wave / float(wave.std())


def score(seconds: float, events: Iterable[tuple[float, Wave]], *, loop: bool = False) -> Wave:
    """Lays each wave at its time. What runs past the end of a loop comes in at its start."""
    total = np.zeros(round(seconds * RATE))
    for start, wave in events:
        places = round(start * RATE) + np.arange(len(wave))
        kept = slice(None) if loop else places < len(total)
        total[places[kept] % len(total)] += wave[kept]
    return total


def room(dice: Dice, wave: Wave, seconds: float, wet: float, *, loop: bool = False) -> Wave:
    echo = noise(dice, seconds, 200, 3500) * strike(seconds, attack=0.03)
    echo /= np.linalg.norm(echo)
    size = len(wave) if loop else len(wave) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)
    return wave + wet * tail[: len(wave)]


def loudness(wave: Wave, window: float) -> float:
    """The loudest stretch of that many seconds, weighted roughly as the ear hears a small speaker."""
    padded = np.pad(wave, (0, max(0, round(window * RATE) - len(wave))))
    hertz = frequencies(padded)
    weight = np.sqrt((1 + 1.5 / (1 + (1500 / hertz) ** 2)) / (1 + (150 / hertz) ** 4))
    energy = np.cumsum(np.pad(np.fft.irfft(np.fft.rfft(padded) * weight, len(padded)) ** 2, (1, 0)))
    span = round(window * RATE)
    return float(np.sqrt(np.max(energy[span:] - energy[:-span]) / span))
