"""Listens to the file that SDL's disk driver wrote."""

import re
from functools import cache

import numpy as np

import sounds
from device.audio import clips, direction, phrasing
from device.audio.cache import SpeechCache
from device.audio.renderer import Take
from device.audio.voices.choice import choose
from device.config import Voice

# The same clip scores over 0.9, even over music. Another, of nearly the same words, scores under 0.85.
MATCH = 0.87
DELIVERIES = direction.DELIVERIES.values()
LONGEST_PAUSE = max(phrasing.PAUSES.values()) * max(each.pauses for each in DELIVERIES) + direction.BREATH


def samples_of(pcm):
    return np.frombuffer(pcm, np.int16, len(pcm) // 2) / 32768


def recording(raw_file):
    """The mix so far, at sounds.RATE."""
    return samples_of(raw_file.read_bytes())


def likeness(audio, sound):
    """Normalised cross-correlation: for each place in the audio, 1 if the sound starts there and is alone."""
    if len(audio) < len(sound):
        return np.zeros(1)
    size = 1 << len(audio).bit_length()
    products = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(sound, size).conj(), size)
    energy = np.cumsum(np.pad(audio**2, (1, 0)))
    windows = energy[len(sound) :] - energy[: -len(sound)]
    return products[: len(windows)] / (np.sqrt(np.maximum(windows, 1e-4)) * np.linalg.norm(sound))


def take_of(words, data_dir):
    return Take.of(words, choose(words.language, Voice(), data_dir).best, Voice().words_per_minute)


def was_spoken(raw_file, data_dir, text, language="en"):
    """Whether all the words of the line are in the audio, in a row, as whole sentences or stitched."""
    store = SpeechCache(data_dir)
    step = sounds.RATE // clips.RATE
    mix = recording(raw_file)
    words = phrasing.plain(text).split()

    @cache
    def places(piece, pace):
        clip = store.get(*take_of(phrasing.Words(piece, language, pace), data_dir).key)
        if not clip:
            return []
        sound = samples_of(clip)
        starts = (np.flatnonzero(likeness(mix[offset::step], sound) > MATCH) for offset in range(step))
        return [(start, start + len(sound)) for start in np.concatenate(list(starts))]

    @cache
    def follows(first, after):
        return first == len(words) or any(
            (after is None or -0.02 < (start - after) / clips.RATE < LONGEST_PAUSE) and follows(last, end)
            for last in range(len(words), first, -1)
            for run in [" ".join(words[first:last])]
            # A name is rendered without the marks that follow it.
            for piece in {run, re.sub(r"[.,!?;:]+$", "", run)}
            for delivery in DELIVERIES
            for start, end in places(piece, delivery.pace)
        )

    return bool(words) and follows(0, None)
