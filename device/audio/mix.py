"""Mixes the sounds. Speech is loudest, then the newest effect, and the rest are ducked (turned down)."""

import io
from dataclasses import dataclass
from typing import TYPE_CHECKING

import sounds
from device.audio import clips
from engine.rules.cues import Cue
from engine.table.state.records import MAX_VOLUME
from engine.views.models.speaker import Bed

if TYPE_CHECKING:
    from pygame.mixer import Sound

DECIBELS_PER_STEP = 3
# The peaks of the front sound, a tap, the ducked bed and the ducked effects add up to just under full scale.
DUCKED_BED = 0.2
DUCKED_EFFECTS = 0.28
BED_UNDER_EFFECT = 0.6
# Most moods are said a little under full level, and an effect is to be no louder than the narrator.
FRONT_EFFECT = 0.85
MOST_EFFECTS = 2
# Gain per second.
DUCKING = 10.0
SWELLING = 1.1
FADING_OUT = 0.7


@dataclass(eq=False)
class Track:
    sound: "Sound"
    gain: float

    @property
    def playing(self) -> bool:
        return self.sound.get_num_channels() > 0


class Mix:
    """Not safe for threads. `advance` has to be called often for as long as it returns true."""

    def __init__(self, load: "type[Sound]", volume: int) -> None:
        self.bed: Bed | None = None
        self._load = load
        self._volume = volume
        self._taps = {cue: self.load(cue) for cue in sounds.TAPS}
        self._speech: Track | None = None
        self._ducking_for_speech = False
        self._effects: list[Track] = []
        self._wanted_bed: Track | None = None
        self._beds: list[Track] = []

    @property
    def speaking(self) -> bool:
        return self._speech is not None and self._speech.playing

    @property
    def ducked(self) -> bool:
        return all(track.gain <= self._ceiling(track) for track in self._effects + self._beds)

    def load(self, sound: Cue | Bed | bytes) -> "Sound":
        """Slow, and safe to call from any thread."""
        if isinstance(sound, bytes):
            return self._load(file=io.BytesIO(clips.to_wav(sound)))
        return self._load(sounds.path_of(sound))

    def set_volume(self, volume: int) -> None:
        self._volume = volume
        self._apply()

    def tap(self, cue: Cue) -> None:
        for tap in self._taps.values():
            tap.stop()
        self._taps[cue].set_volume(self._master())
        self._taps[cue].play()

    def play_effect(self, sound: "Sound") -> None:
        if len(self._effects) == MOST_EFFECTS:
            self._effects.pop(0).sound.stop()
        self._effects.append(Track(sound, FRONT_EFFECT))
        # The others can drop at once, since the new sound masks the sudden change.
        self._duck_at_once()
        sound.play()

    def play_bed(self, bed: Bed | None, sound: "Sound | None") -> None:
        self.bed = bed
        self._wanted_bed = Track(sound, 0.0) if sound else None
        if self._wanted_bed:
            self._beds.append(self._wanted_bed)
            self._apply()
            self._wanted_bed.sound.play(loops=-1)

    def duck_for_speech(self) -> None:
        """Starts to turn every other sound down."""
        self._ducking_for_speech = True

    def play_speech(self, sound: "Sound", gain: float = 1.0) -> None:
        self._speech = Track(sound, gain)
        self._duck_at_once()
        sound.play()

    def end_speech(self) -> None:
        if self._speech:
            self._speech.sound.stop()
        self._speech = None
        self._ducking_for_speech = False

    def advance(self, seconds: float) -> bool:
        self._effects = [track for track in self._effects if track.playing]
        moving = [self._glide(track, seconds) for track in self._effects + self._beds]
        for track in [bed for bed in self._beds if bed is not self._wanted_bed and not bed.gain]:
            track.sound.stop()
            self._beds.remove(track)
        self._apply()
        return any(moving) or bool(self._effects)

    def _glide(self, track: Track, seconds: float) -> bool:
        ceiling = self._ceiling(track)
        if track.gain > ceiling:
            track.gain = max(ceiling, track.gain - DUCKING * seconds)
            return True
        if track in self._beds and track is not self._wanted_bed:
            track.gain = max(0.0, track.gain - FADING_OUT * seconds)
            return True
        if track is self._wanted_bed:
            # While one bed fades into another, their gains together stay under the ceiling.
            room = ceiling - sum(bed.gain for bed in self._beds if bed is not track)
            track.gain = max(0.0, min(room, track.gain + SWELLING * seconds))
            return track.gain < ceiling
        return False

    def _ceiling(self, track: Track) -> float:
        if track in self._beds:
            if self._ducking_for_speech or len(self._effects) > 1:
                return DUCKED_BED / len(self._beds)
            return BED_UNDER_EFFECT / len(self._beds) if self._effects else 1.0
        if self._ducking_for_speech:
            return DUCKED_EFFECTS / len(self._effects)
        return FRONT_EFFECT if track is self._effects[-1] else DUCKED_EFFECTS

    def _duck_at_once(self) -> None:
        for track in self._effects + self._beds:
            track.gain = min(track.gain, self._ceiling(track))
        self._apply()

    def _apply(self) -> None:
        for track in filter(None, (self._speech, *self._effects, *self._beds)):
            track.sound.set_volume(track.gain * self._master())

    def _master(self) -> float:
        return 10 ** ((self._volume - MAX_VOLUME) * DECIBELS_PER_STEP / 20) if self._volume else 0.0
