"""Stands in for the engines' process. Each engine says everything as a tone of its own pitch."""

import json
import sys

import numpy as np

from device.audio import clips
from device.audio.voices import choice, process, table
from tests.device.audio.listening import samples_of

# In samples.
PERIODS = {"piper": 50, "kokoro": 30, "pico": 21, "rhvoice": 18, "espeak": 15}
# A slow engine takes its time, and does not finish one with "Later" until it is slow no more.
FAKE_ENGINE = f"""
import array, json, math, sys, time
log, troubles = sys.argv[1:3]
for line in sys.stdin:
    engine, voice, rate, text = json.loads(line)
    def trouble():
        found = json.load(open(troubles))
        return found.get(engine + "/" + voice) or found.get(engine)
    print(json.dumps([engine, voice, text]), file=open(log, "a"), flush=True)
    if trouble() == "absent":
        print(-1, flush=True)
        continue
    if trouble() == "dead" or "crash" in text: sys.exit(1)
    if trouble() == "slow": time.sleep(0.25)
    while trouble() == "hung" or (trouble() == "slow" and "Later" in text): time.sleep(0.02)
    period = {PERIODS}[engine]
    wave = [int(5000 * math.sin(2 * math.pi * at / period)) for at in range(period)]
    clip = array.array("h", wave).tobytes() * (6300 // period)
    sys.stdout.buffer.write(b"%d\\n%b" % (len(clip), clip))
    sys.stdout.flush()
"""


class FakeEngines:
    """The machine has Pico and espeak-ng, memory for any model, and no natural voice until one is fetched."""

    def __init__(self, folder, monkeypatch):
        self.data, self._monkeypatch = folder / "data", monkeypatch
        self._log, self._troubles = folder / "asked", folder / "troubles"
        self._log.touch()
        self.trouble()
        worker = (sys.executable, "-S", "-c", FAKE_ENGINE, self._log, self._troubles)
        monkeypatch.setattr(process, "WORKER", worker)
        (folder / "pico2wave").touch(0o755)
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setenv("XDG_DATA_DIRS", str(folder / "share"))
        monkeypatch.setattr("device.audio.voices.voice.find_spec", bool)
        monkeypatch.setattr(choice, "machine_memory", lambda: 8000)

    def fetch(self, *names):
        for file in (file for name in names for file in table.named(name).files):
            path = choice.voices_folder(self.data) / file.name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as sparse:
                sparse.truncate(file.size)

    def trouble(self, **troubles):
        """By engine or by voice's id: slow, hung, dead or absent."""
        draft = self._troubles.with_suffix(".new")
        draft.write_text(json.dumps(troubles))
        draft.replace(self._troubles)

    def change(self, engine, **fields):
        for name, value in fields.items():
            self._monkeypatch.setitem(vars(engine), name, value)

    def requests(self):
        return [json.loads(line) for line in self._log.read_text().split("\n")[:-1]]

    def asked(self, engine=None):
        return [text for by, _, text in self.requests() if engine in (None, by)]


def heard_in(speech):
    """The engines whose tones are in it."""
    spectrum = np.abs(np.fft.rfft(samples_of(speech), 2 * clips.RATE * 10))
    levels = {engine: spectrum[round(20 * clips.RATE / period)] for engine, period in PERIODS.items()}
    return {engine for engine, level in levels.items() if level > max(levels.values()) / 8}
