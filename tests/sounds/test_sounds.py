"""The shipped files, as pygame decodes them."""

from typing import get_args

import numpy as np
import pytest

import sounds
from device.audio import sound_card
from engine.rules.cues import Cue
from engine.views.models.speaker import Bed
from sounds.make import BED_LOUDNESS, EFFECT_LOUDNESS, make
from sounds.waves import band, loudness
from tests.device.audio.listening import samples_of

CUES, BEDS = get_args(Cue), get_args(Bed)


@pytest.fixture(scope="module")
def shipped():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        load = sound_card.open_mixer("")
    waves = {sound: samples_of(load(sounds.path_of(sound)).get_raw()) for sound in CUES + BEDS}
    sound_card.close_mixer()
    return waves


@pytest.mark.parametrize("sound", CUES + BEDS)
def test_the_file_is_what_the_script_makes(shipped, sound):
    assert np.corrcoef(shipped[sound], make(sound))[0, 1] > 0.97


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_starts_at_once_keeps_its_headroom_and_ends_in_silence(shipped, cue):
    wave = np.abs(shipped[cue])
    tap = cue in sounds.TAPS
    assert np.flatnonzero(wave > 0.01)[0] / sounds.RATE < (0.001 if tap else 0.06)
    assert wave.max() <= (sounds.TAP_PEAK if tap else sounds.EFFECT_PEAK)
    assert wave[-50:].max() < 0.003
    assert sounds.LEAD[cue] <= len(wave) / sounds.RATE + 0.05


@pytest.mark.parametrize("cue", [cue for cue in CUES if cue not in sounds.TAPS])
def test_effects_are_equally_loud(shipped, cue):
    assert abs(20 * np.log10(loudness(shipped[cue], 0.4) / EFFECT_LOUDNESS)) < 1


@pytest.mark.parametrize("bed", BEDS)
def test_a_bed_never_leaves_a_hole_in_which_a_movement_could_be_heard(shipped, bed):
    wave = shipped[bed]
    assert np.abs(wave).max() <= sounds.BED_PEAK
    assert abs(20 * np.log10(loudness(wave, 3) / BED_LOUDNESS)) < 1
    for low, high in ((200, 1000), (1000, 5000)):
        assert band(wave, low, high).reshape(-1, sounds.RATE // 10).std(axis=1).min() > 0.01


@pytest.mark.parametrize("bed", BEDS)
def test_a_bed_has_no_click_or_dip_where_it_loops(shipped, bed):
    middle = len(shipped[bed]) // 2
    joined = np.roll(shipped[bed], middle)
    kinks = np.abs(np.diff(joined, 2))
    assert kinks[middle - 3 : middle + 2].max() < np.percentile(kinks, 99.9)
    levels = joined[middle - sounds.RATE // 2 : middle + sounds.RATE // 2].reshape(20, -1).std(axis=1)
    assert levels[9:11].min() > 0.6 * np.median(levels)


@pytest.mark.parametrize("sound", CUES + BEDS)
def test_a_browser_gets_the_same_sound_and_a_bed_runs_on_past_its_loop(shipped, sound, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    decoded = samples_of(sound_card.open_mixer("")(sounds.mp3_path_of(sound)).get_raw())
    sound_card.close_mixer()
    extra = (len(decoded) - len(shipped[sound])) / sounds.RATE
    assert (0.4 < extra < 1 and len(shipped[sound]) % sounds.RATE == 0) if sound in BEDS else 0 <= extra < 0.2
    head = shipped[sound][: sounds.RATE // 2]
    best = np.abs(np.correlate(decoded[: len(head) + 3000], head)).max()
    assert best > 0.6 * (head @ head)
