from contextlib import closing

import numpy as np
import pytest

from device.audio import clips, compression
from device.audio.voices import choice, table
from device.audio.voices.process import VoiceProcess
from engine.wording.languages import LANGUAGES
from tests.bench import loudness
from tests.device.audio.listening import samples_of


@pytest.mark.parametrize(("level", "rate"), [(500, 22_050), (30_000, 16_000)])
def test_any_engine_comes_out_trimmed_at_one_pitch_and_loudness(level, rate):
    tone = level * np.sin(2 * np.pi * 200 * np.arange(rate) / rate)
    clip = samples_of(clips.master(np.pad(tone, rate).astype(np.int16).tobytes(), rate))
    assert len(clip) / clips.RATE == pytest.approx(1, abs=0.07)
    assert clip.std() == pytest.approx(clips.LOUDNESS, rel=0.06)
    assert np.abs(np.fft.rfft(clip)).argmax() * clips.RATE / len(clip) == pytest.approx(200, abs=2)


def test_a_spike_stays_under_the_peak():
    raw = np.full(clips.RATE, 1500, np.int16)
    raw[5000] = -32768
    assert np.abs(samples_of(clips.master(raw.tobytes(), clips.RATE))).max() <= clips.PEAK


def test_pyttsx3_delivers_every_one_of_many_lines_in_full(tmp_path):
    with closing(VoiceProcess(tmp_path)) as process:
        lengths = [clips.seconds(process.render(table.espeak("en"), "Night falls.", 155)) for _ in range(30)]
    assert 0.5 < min(lengths) <= max(lengths) < min(lengths) + 0.05


def test_every_installed_voice_is_as_loud_as_the_others_in_every_language(tmp_path):
    voices = [
        voice for code in LANGUAGES for voice in table.voices_of(code) if choice.can_run(voice, tmp_path)
    ]
    levels = dict(loudness.of_voices(voices, tmp_path, loudness.KEYS[1:])).values()
    assert len(levels) >= len(LANGUAGES) and max(levels) - min(levels) < 1


def hum(seconds, pitch=110):
    turns = 2 * np.pi * pitch * np.arange(int(seconds * clips.RATE)) / clips.RATE
    return (6000 * np.sin(turns) + 3000 * np.sin(3 * turns)).astype(np.int16).tobytes()


@pytest.mark.parametrize("pitch", [90, 130, 220])
def test_a_hurried_clip_keeps_its_pitch_and_has_no_clicks(pitch):
    slow = hum(1.5, pitch)
    fast = samples_of(clips.hurried(slow, 1))
    assert len(fast) / clips.RATE == pytest.approx(1, abs=0.03)
    assert np.abs(np.fft.rfft(fast)).argmax() * clips.RATE / len(fast) == pytest.approx(pitch, abs=2)
    assert np.abs(np.diff(fast)).max() < 1.1 * np.abs(np.diff(samples_of(slow))).max()


def test_a_compressed_clip_comes_back_as_long_as_it_was_and_in_step():
    clip = hum(2)
    data = compression.compressed(clip)
    assert len(data) < len(clip) / 6
    assert np.corrcoef(samples_of(clip), samples_of(compression.decompressed(data)))[0, 1] > 0.995
    assert compression.decompressed(compression.compressed(b"")) == b""


def test_a_faint_closing_consonant_is_not_trimmed_away():
    tone = np.sin(2 * np.pi * 200 * np.arange(clips.RATE // 10) / clips.RATE)
    vowel_gap_and_t = np.concatenate([20_000 * tone, 0 * tone, 200 * tone]).astype(np.int16)
    assert clips.seconds(clips.master(vowel_gap_and_t.tobytes(), clips.RATE)) == pytest.approx(0.3, abs=0.01)
