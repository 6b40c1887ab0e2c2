"""All of these measure what pygame's mixer really put out."""

import numpy as np
import pytest

import sounds
from device import board
from device.audio import clips, quiet_hours, sound_card, speaker
from device.audio.cache import SpeechCache
from device.audio.mix import Mix
from device.audio.phrasing import Words
from tests.device.audio.listening import likeness, recording, samples_of, take_of
from tests.device.audio.stage import until


def decibels(ratio):
    return 20 * np.log10(ratio)


def decoded(sound):
    return samples_of(sound_card.open_mixer("")(sounds.path_of(sound)).get_raw())


def test_the_bed_ducks_under_speech_and_comes_back(stage):
    # Two clicks of speech with a silence between, in which the bed can be measured alone.
    edge = bytes([0, 76]) * 20
    SpeechCache(stage.data).put(
        *take_of(Words("Hush."), stage.data).key, edge + bytes(clips.BYTES_PER_SECOND) + edge
    )
    stage.scene("night")

    def at_full_level():
        return stage.record(0.4).std() > 0.065

    until(at_full_level)
    stage.perform(stage.line("Hush."))
    until(at_full_level)
    mix = recording(stage.raw)
    start = np.flatnonzero(mix > 0.45)[0]
    under_speech = mix[start + 500 : start + sounds.RATE - 500]
    assert -18 < decibels(under_speech.std() / decoded("night").std()) < -10


def test_nothing_clips_with_everything_at_once_at_full_volume(stage, monkeypatch):
    """Each sound is swapped for a steady level at its kind's peak, so that all the peaks coincide."""

    def level(peak):
        return sound_card.open_mixer("")(
            buffer=np.full(sounds.RATE * 2, int(peak * 32767), np.int16).tobytes()
        )

    def load(_, sound):
        if isinstance(sound, bytes):
            return level(clips.PEAK)
        if sound in sounds.TAPS:
            return level(sounds.TAP_PEAK)
        return level(sounds.BED_PEAK if sound in ("night", "crickets") else sounds.EFFECT_PEAK)

    stage.narrator.stop()
    monkeypatch.setattr(Mix, "load", load)
    mix = Mix(sound_card.open_mixer(""), volume=10)
    moves = [
        lambda: mix.play_bed("night", mix.load("night")),
        lambda: mix.play_bed("crickets", mix.load("crickets")),
        lambda: mix.play_effect(mix.load("howl")),
        lambda: mix.play_effect(mix.load("bang")),
        lambda: (mix.duck_for_speech(), mix.play_speech(mix.load(b""))),
        lambda: mix.play_effect(mix.load("dice")),
        mix.end_speech,
    ]
    for move in moves:
        move()
        mix.tap("tick")
        mix.tap("click")
        for _ in range(4):
            mix.advance(0.25)
            stage.record(0.02)
    sound_card.close_mixer()
    assert 0.9 < recording(stage.raw).max() < 32767 / 32768


def test_a_bed_loops_without_a_gap(stage, monkeypatch):
    stage.record(0.01)
    loop = decoded("crickets")[: sounds.RATE // 4]
    short = sound_card.open_mixer("")(buffer=(loop * 32768).astype(np.int16).tobytes())
    monkeypatch.setattr(Mix, "load", lambda *_: short)
    stage.scene("crickets")
    until(lambda: likeness(stage.record(0.8), np.tile(loop, 2)).max() > 0.9999)


def test_cues_and_speech_are_about_as_loud_as_each_other(stage):
    stage.scene()
    stage.perform(stage.line("The village wakes.", cue="gavel"))
    stage.record(0.1)
    mix = np.trim_zeros(recording(stage.raw))
    span = round(0.4 * sounds.RATE)
    levels = np.array([mix[at : at + span].std() for at in range(0, len(mix) - span, 1000)])
    split = round(0.8 * sounds.RATE / 1000)
    assert abs(decibels(levels[: split // 2].max() / levels[split:].max())) < 3


def test_a_click_starts_within_the_next_buffers_and_follows_the_volume(stage):
    peaks = []
    for volume in (10, 6):
        stage.scene(volume=volume)
        until(lambda: stage.narrator._speaker.audible())
        before = stage.now()
        stage.narrator.cue("click")
        after = stage.now()
        stage.record(0.3)
        mix = recording(stage.raw)[before:]
        # The disk driver holds back up to 4,096 bytes.
        assert np.flatnonzero(np.abs(mix) > 0.005)[0] <= after - before + 2048 + 2 * sound_card.BUFFER
        peaks.append(np.abs(mix).max())
    assert decibels(peaks[1] / peaks[0]) == pytest.approx(-12, abs=0.5)


@pytest.mark.parametrize(
    ("hour", "unattended", "silent"),
    [(22, True, True), (7, True, True), (8, True, False), (23, False, False)],
)
def test_an_unattended_box_is_silent_in_the_small_hours(stage, monkeypatch, hour, unattended, silent):
    monkeypatch.setattr(quiet_hours, "local_hour", lambda: hour)
    stage.scene("night", unattended=unattended)
    stage.narrator.cue("click")
    stage.perform(stage.line(cue="bang"), stage.line("Hi.", cue="join"))
    stage.record(0.2)
    assert stage.captions == (["Hi.", ""] if silent else [])
    assert recording(stage.raw).any() != silent


def test_a_pi_whose_clock_was_never_set_is_silent_until_a_button_shows_that_someone_is_awake(
    open_stage, monkeypatch, tmp_path
):
    monkeypatch.setattr(board, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(quiet_hours, "CLOCK_SET_FILE", tmp_path / "synchronized")
    monkeypatch.setattr(quiet_hours, "local_hour", lambda: 12)
    stage = open_stage()
    stage.scene(unattended=True)
    stage.perform(stage.line("Dawn.", cue="bang"))
    assert stage.captions == ["Dawn.", ""]
    assert not recording(stage.raw).any()
    stage.narrator.note_press()
    stage.perform(stage.line("Good morning."))
    assert stage.heard("Good morning.")


def test_an_unattended_bed_ends_by_itself(stage, monkeypatch):
    monkeypatch.setattr(quiet_hours, "local_hour", lambda: 12)
    stage.scene("night", unattended=True)
    until(lambda: stage.record(0.1).any())
    monkeypatch.setattr(speaker, "UNATTENDED_BED_SECONDS", 0)
    until(lambda: not stage.record(0.2).any())
