from contextlib import closing

import numpy as np
import pytest

from device.audio import clips
from device.audio.engines import EngineProcess, basic_engine
from device.audio.phrasing import Words
from device.config import Voice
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


def test_pyttsx3_delivers_every_one_of_many_lines_in_full():
    with closing(EngineProcess(basic_engine(Voice()))) as process:
        lengths = [clips.seconds(process.render(Words("Night falls."))) for _ in range(30)]
    assert 0.5 < min(lengths) <= max(lengths) < min(lengths) + 0.05
