"""Loudness as ITU-R BS.1770 defines it, which weighs each pitch as the ear does and leaves out the pauses."""

from contextlib import closing

import numpy as np

from device.audio import clips, phrasing
from device.audio.voices.process import VoiceProcess
from device.config import Voice
from engine.wording.lines import Line
from engine.wording.translator import translator

# The standard's two filters, which it gives for 48 kHz.
K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
KEYS = ("werewolf.say.opening", "table.say.look_at_cards")


def lufs(clip):
    samples = np.frombuffer(clip, np.int16) / 32768
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(len(samples), 1 / clips.RATE) / 48_000)
    spectrum = np.fft.rfft(samples)
    for above, below in K_WEIGHTING:
        spectrum *= np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay)
    squares = np.fft.irfft(spectrum, len(samples)) ** 2
    blocks = np.lib.stride_tricks.sliding_window_view(squares, int(0.4 * clips.RATE))[:: clips.RATE // 10]
    powers = blocks.mean(axis=1)
    heard = powers[powers > 10 ** (-69.309 / 10)]
    return -0.691 + 10 * np.log10(heard[heard > heard.mean() / 10].mean())


def of_voices(voices, data_dir, keys=KEYS):
    """Each voice's loudness over these lines, in its own language."""
    with closing(VoiceProcess(data_dir)) as process:
        for voice in voices:
            texts = [translator(voice.language).text(Line(key)) for key in keys]
            phrases = [sentence.whole for sentence in phrasing.sentences(texts, voice.language)]
            said = [(process.render(voice, p.words.text, Voice().words_per_minute), p.pause) for p in phrases]
            yield voice, lufs(clips.stitch(said))
