"""Makes every sound, or those named: `python -m sounds.make`. It needs numpy, and sox for Ogg Vorbis."""

import subprocess
import sys
import zlib
from collections.abc import Callable
from typing import get_args

import numpy as np

import sounds
from device.audio.clips import to_mp3
from engine.rules.cues import Cue
from engine.views.models.speaker import Bed
from sounds import changelings, lanterns
from sounds.beds import BEDS
from sounds.effects import EFFECTS
from sounds.waves import Dice, Wave, band, loudness

# An effect's loudest 0.4 s matches the narrator's, and a bed's loudest 3 s is 4 dB below that.
EFFECT_LOUDNESS = 0.16
BED_LOUDNESS = 0.1
# Vorbis moves the peaks a little, so they are made this far under their limit.
CODEC_ROOM = 0.86

RECIPES: dict[Cue | Bed, Callable[[Dice], Wave]] = dict(
    [
        *EFFECTS.items(),
        *BEDS.items(),
        *lanterns.EFFECTS.items(),
        *lanterns.MUSIC.items(),
        *changelings.EFFECTS.items(),
        *changelings.MUSIC.items(),
    ]
)


def make(sound: Cue | Bed) -> Wave:
    dice: Dice = np.random.default_rng(zlib.crc32(sound.encode()))
    wave = RECIPES[sound](dice)
    if sound in get_args(Bed):
        return _levelled(band(wave, 90, 9000), BED_LOUDNESS, 3, sounds.BED_PEAK)
    fade = len(wave) // 8
    wave[-fade:] *= np.linspace(1, 0, fade)
    if sound in sounds.TAPS:
        return wave * sounds.TAP_PEAK * CODEC_ROOM / float(np.abs(wave).max())
    return _levelled(wave, EFFECT_LOUDNESS, 0.4, sounds.EFFECT_PEAK)


def _levelled(wave: Wave, target: float, window: float, peak: float) -> Wave:
    """Rounding off the peaks takes some loudness away, so the gain is found in a few passes."""
    ceiling = peak * CODEC_ROOM
    gain, result = 1.0, wave
    for _ in range(6):
        gain *= target / loudness(result, window)
        scaled = gain * wave / ceiling
        result = ceiling * scaled / (1 + scaled**4) ** 0.25
    return result


def make_mp3(sound: Cue | Bed) -> bytes:
    """An MP3 has silence at both ends. So a bed runs on a little, and a page loops its whole seconds."""
    wave = make(sound)
    if sound in get_args(Bed):
        wave = np.concatenate([wave, wave[: sounds.RATE // 2]])
    return to_mp3((wave * 32_767).astype("int16").tobytes(), sounds.RATE, kilobits=48)


def main() -> None:
    for sound in (each for each in RECIPES if each in sys.argv[1:] or not sys.argv[1:]):
        path = sounds.path_of(sound)
        raw = ["-t", "f64", "-r", str(sounds.RATE), "-c", "1", "-"]
        encode = ["sox", "-R", *raw, "-C", "7", "--comment", "", str(path)]
        subprocess.run(encode, input=make(sound).tobytes(), check=True)
        sounds.mp3_path_of(sound).write_bytes(make_mp3(sound))
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
