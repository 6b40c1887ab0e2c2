"""Records docs/night-and-dawn.mp3: a real game's night, by the real narrator, mixer and default voice.

The game is played on a fake clock, and then heard in real time, with its silences cut short.
"""

import os
import tempfile
import time
from pathlib import Path
from queue import SimpleQueue

from msgspec.structs import replace

import sounds
from device.audio import clips
from device.audio.narrator import Narrator
from device.config import Config
from engine.table.state.records import MAX_VOLUME
from engine.wording.tags import Mood
from tests.bench.default_voice import default_voice
from tests.bench.timed_table import TimedTable

RECORDING = Path(__file__).parents[1] / "docs" / "night-and-dawn.mp3"
LONGEST_SILENCE = 2.0


class Diary(TimedTable):
    """It notes when the speaker was given what."""

    def __init__(self):
        self.entries = []
        super().__init__(6, "werewolf", lambda _: 0, "recording", deck="werewolf,seer")

    def attempt(self, command):
        result = super().attempt(command)
        outcome = self.moderator.outcome
        self.entries.append(
            (self.now, outcome.soundscape, [said for said in outcome.utterances if said.parts])
        )
        return result


def a_night_with_a_death():
    """From dusk to the last news of the morning, at a table that knows the game."""
    table = Diary()
    table.play_a_game()
    while True:
        table.entries = []
        table.play_a_game()
        dusk, dawn = (
            next(place for place, (*_, lines) in enumerate(table.entries) if any(s.cue == cue for s in lines))
            for cue in ("dusk", "dawn")
        )
        morning = table.entries[dawn][2]
        if news := [said.number for said in morning if said.mood == Mood.REVEAL]:
            first = next(said.number for said in table.entries[dusk][2] if said.cue == "dusk")
            return [
                (at, scene, [said for said in lines if first <= said.number <= news[-1]])
                for at, scene, lines in table.entries[dusk : dawn + len(morning)]
            ]


def perform(entries, narrator, spoken):
    """Each change of scene comes after the line that the table's did."""
    coming, clock, silence = [], entries[0][0], 0
    for at, scene, lines in entries:
        silence, clock = silence + at - clock, at
        if lines:
            time.sleep(min(silence, LONGEST_SILENCE))
        narrator.set_scene(replace(scene, volume=MAX_VOLUME))
        narrator.say(lines)
        coming += lines
        if coming:
            assert spoken.get(timeout=60) == coming[0].number
            print(coming.pop(0).text)
            silence = 0
    time.sleep(1.5)


def main():
    entries, spoken, troubles = a_night_with_a_death(), SimpleQueue(), []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("voices", "packs"):
            (folder / name).symlink_to(default_voice() / name)
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(folder / "heard.raw"))
        narrator = Narrator(
            Config(),
            folder,
            mute=False,
            speed=1,
            on_caption=troubles.append,
            on_spoken=spoken.put,
            on_fault=lambda _, fault: troubles.append(fault),
        )
        narrator.start()
        # As in a lobby, there is time to render the names.
        narrator.set_scene(replace(entries[0][1], bed=None))
        time.sleep(20)
        perform(entries, narrator, spoken)
        narrator.stop()
        heard = (folder / "heard.raw").read_bytes()
    assert not any(troubles), troubles
    start = (len(heard) - len(heard.lstrip(b"\0"))) // 2 * 2
    RECORDING.write_bytes(clips.to_mp3(heard[start:], sounds.RATE, kilobits=64))
    print(f"{RECORDING}: {(len(heard) - start) / 2 / sounds.RATE:.0f} s")


if __name__ == "__main__":
    main()
