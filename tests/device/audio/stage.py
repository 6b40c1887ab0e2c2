"""A narrator whose speaker is a file, and a record of all that it reports."""

import time
from itertools import count

import psutil
from msgspec.structs import replace

import sounds
from device.audio.narrator import Narrator
from device.config import Config
from device.faults import in_english
from engine.runtime.child_slot import ChildSlot
from engine.table.state.records import MAX_VOLUME
from engine.views.models.speaker import Soundscape, Utterance, Version
from tests.device.audio.fake_engines import FAKE_ENGINE
from tests.device.audio.listening import recording, was_spoken


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def workers():
    return [child for child in psutil.Process().children() if is_worker(child)]


def is_worker(process):
    try:
        return bool({"device.audio.voices.worker", FAKE_ENGINE} & set(process.cmdline()))
    except psutil.NoSuchProcess:
        return False


class Stage:
    def __init__(self, folder, script, config=None, *, mute=False, speed=100):
        self.raw = folder / "card" / "out.raw"
        self.data = folder / "data"
        self.captions, self.spoken, self.faults = [], [], {}
        self.broadcasts, self.slot = [], ChildSlot()
        self._numbers, self._script = count(1), script
        self._scene = Soundscape(None, MAX_VOLUME, "werewolf", (), False)
        self.narrator = Narrator(
            config or Config(),
            self.data,
            mute=mute,
            speed=speed,
            on_caption=self.captions.append,
            on_spoken=self.spoken.append,
            on_broadcast=self.broadcasts.append,
            slot=self.slot,
            on_fault=lambda part, fault: self.faults.update({part: fault and in_english(fault)}),
        )

    def line(self, *parts, cue=None, chatter=False, language="en", **repeats):
        """A keyword such as `ru="..."` repeats the line in that language."""
        again = tuple(Version(code, (text,), text) for code, text in repeats.items())
        return Utterance(next(self._numbers), " ".join(parts), parts, cue, chatter, language, again)

    def prepare(self, *parts):
        """It chooses another game, whose whole script this is."""
        self._script["en"] = parts
        self._change_scene(game=" ".join(parts))

    def perform(self, *utterances):
        self.narrator.say(utterances)
        until(lambda: utterances[-1].number in self.spoken)

    def scene(self, bed=None, *, volume=MAX_VOLUME, names=(), unattended=False, language="en"):
        self._change_scene(bed=bed, volume=volume, names=names, unattended=unattended, languages=(language,))

    def _change_scene(self, **changes):
        self._scene = replace(self._scene, **changes)
        self.narrator.set_scene(self._scene)

    def now(self):
        """In samples of the recording, which a busy machine cannot stretch."""
        return self.raw.stat().st_size // 2 if self.raw.exists() else 0

    def recording(self):
        return recording(self.raw)

    def record(self, seconds):
        start = self.now()
        end = start + round(seconds * sounds.RATE)
        until(lambda: self.now() >= end)
        return recording(self.raw)[start:end]

    def heard(self, text, language="en"):
        self.record(0.1)
        return was_spoken(self.raw, self.data, text, language)
