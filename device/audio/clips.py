"""Speech as it is stored and played: mono 16-bit samples at one rate, all equally loud."""

import io
import math
import wave
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate

import lameenc

RATE = 22_050
BYTES_PER_SECOND = 2 * RATE
PEAK = 0.6
# What `_loudness` gives for every clip, as a share of full scale. It comes to about -20 LUFS.
LOUDNESS = 0.12

_FULL_SCALE = 32_767
_FRAME = RATE // 100
_KNEE = 0.35
# Frames this far below the loudest are silence, and this many are kept around the words.
# A closing "t" can be as faint as a hundredth of a vowel.
_SILENCE = 0.006
_MARGIN = 2
# The ear takes in this many frames at a time, and hears what is above 1.5 kHz this much better.
_FRAMES_HEARD = 20
_LOW_PASS, _TREBLE_BOOST = 0.4, 0.6
# In samples: the lengths that a cut may have, which span the period of a deep voice, and its crossfade.
_CUTS = range(220, 480, 2)
_CROSSFADE = 110


def seconds(clip: bytes) -> float:
    return len(clip) / BYTES_PER_SECOND


def stitch(clips: Iterable[tuple[bytes, float]]) -> bytes:
    """Joins clips, each given with the pause that parts it from the next."""
    runs = [run for clip, pause in clips for run in (clip, bytes(2 * round(pause * RATE)))]
    return b"".join(runs[:-1])


def scaled(clip: bytes, gain: float) -> bytes:
    return clip if gain == 1 else array("h", [int(sample * gain) for sample in array("h", clip)]).tobytes()


def hurried(clip: bytes, most_seconds: float) -> bytes:
    """Keeps the pitch, by leaving out whole periods of the voice, at even intervals."""
    samples, shorter, room = array("h", clip), array("h"), int(most_seconds * RATE)
    if len(samples) <= room:
        return clip
    share_cut, read = 1 - room / len(samples), 0
    while (at := max(read, int((read - len(shorter)) / share_cut))) + 2 * _CUTS.stop < len(samples):
        here = samples[at : at + _CUTS.start : 4]
        _, cut = min((math.dist(here, samples[at + cut : at + cut + _CUTS.start : 4]), cut) for cut in _CUTS)
        shorter += samples[read:at]
        shorter.extend(
            (samples[at + step] * (_CROSSFADE - step) + samples[at + cut + step] * step) // _CROSSFADE
            for step in range(_CROSSFADE)
        )
        read = at + cut + _CROSSFADE
    return (shorter + samples[read:])[:room].tobytes()


def to_wav(clip: bytes) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(clip)
    return file.getvalue()


def to_mp3(clip: bytes, rate: int = RATE, kilobits: int = 32) -> bytes:
    """Every browser can play it, and a home's uplink can carry it to a dozen of them."""
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(rate)
    encoder.set_bit_rate(kilobits)
    encoder.set_quality(7)
    return bytes(encoder.encode(clip) + encoder.flush())


def from_wav(data: bytes) -> bytes:
    """Raises wave.Error or EOFError unless the file is complete."""
    with wave.open(io.BytesIO(data)) as wav:
        clip: bytes = wav.readframes(wav.getnframes())
        if len(clip) != 2 * wav.getnframes():
            raise EOFError
    return clip


def master(raw: bytes, rate: int) -> bytes:
    """Trims an engine's output, and brings it to the common rate and loudness, under the peak."""
    samples = _resampled(array("h", raw), rate)
    levels = [math.hypot(*samples[at : at + _FRAME]) for at in range(0, len(samples), _FRAME)]
    loudest = max(levels, default=0)
    if not loudest:
        return b""
    heard = [frame for frame, level in enumerate(levels) if level > loudest * _SILENCE]
    words = samples[max(0, heard[0] - _MARGIN) * _FRAME : (heard[-1] + 1 + _MARGIN) * _FRAME]
    gain = LOUDNESS / _loudness(words)
    evened = (sample * gain for sample in words)
    return array(
        "h", (int(_FULL_SCALE * (x if -_KNEE < x < _KNEE else _limited(x))) for x in evened)
    ).tobytes()


def _loudness(samples: Sequence[int]) -> float:
    """A root mean square, weighted much as in ITU-R BS.1770, and without the pauses."""
    bass = accumulate(map(float, samples), lambda low, sample: low + (sample - low) * _LOW_PASS)
    weighted = [sample + (sample - low) * _TREBLE_BOOST for sample, low in zip(samples, bass, strict=True)]
    span = min(len(weighted), _FRAMES_HEARD * _FRAME)
    starts = range(0, len(weighted) - span + 1, span // 4 or 1)
    levels = [math.hypot(*weighted[at : at + span]) for at in starts]
    voiced = [level for level in levels if level > max(levels) * 0.1]
    return math.hypot(*voiced) / math.sqrt(len(voiced) * span)


def _limited(sample: float) -> float:
    room = PEAK - _KNEE
    return math.copysign(_KNEE + room * math.tanh((abs(sample) - _KNEE) / room), sample)


def _resampled(samples: "array[int]", rate: int) -> "array[int]":
    if rate == RATE:
        return samples
    places = (divmod(at * rate, RATE) for at in range((len(samples) - 1) * RATE // rate))
    return array("h", (samples[at] + (samples[at + 1] - samples[at]) * part // RATE for at, part in places))
