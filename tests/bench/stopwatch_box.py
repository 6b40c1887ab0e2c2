"""`duskbox`, with a note in narration.jsonl of when each line was handed over, began to sound, and ended."""

import json
import time
from functools import wraps
from pathlib import Path

import sounds
from device.audio import clips, direction
from device.audio.mix import Mix
from device.audio.narrator import Narrator
from device.audio.sound_card import BUFFER
from device.audio.speaker import Speaker
from device.audio.voice import Voice
from device.commands.cli import main

NOTES = "narration.jsonl"


def note(owner, method, event, facts=lambda *_: {}, *, afterwards=False):
    real = getattr(owner, method)

    @wraps(real)
    def noted(*args, **options):
        called = time.monotonic()
        result = real(*args, **options)
        found = {"event": event, "at": time.monotonic() if afterwards else called, **facts(*args)}
        notes.write(f"{json.dumps(found)}\n")
        return result

    setattr(owner, method, noted)


def give_the_card_a_clock():
    """A real card plays on in its own time. SDL's dummy is a thread, and falls behind when stopped."""
    play, ends = Mix.play_speech, [0.0]

    def play_speech(mix, sound, gain):
        play(mix, sound, gain)
        ends[0] = time.monotonic() + sound.get_length() + 2 * BUFFER / sounds.RATE

    Mix.play_speech, Mix.speaking = play_speech, property(lambda _: time.monotonic() < ends[0])


def remember_who_speaks():
    """By the hash of each line's audio, the voices in it. A line may be stitched well before it is played."""
    assemble, voices = Voice._assembled, {}

    def assembled(voice, sentences, takes):
        speech = assemble(voice, sentences, takes)
        voices[hash(speech)] = [take.voice.id for take in takes.values()]
        return speech

    Voice._assembled = assembled
    return voices


def _handed(_, utterances):
    lines = [said for said in utterances if said.parts]
    return {"lines": [[said.number, said.text, said.chatter, direction.lead(said)] for said in lines]}


if __name__ == "__main__":
    notes = Path(NOTES).open("w", buffering=1)  # noqa: SIM115
    give_the_card_a_clock()
    note(Narrator, "say", "handed", _handed)
    voices = remember_who_speaks()
    note(Speaker, "speak", "voices", lambda _, speech, gain: {"ids": voices[hash(speech)]})
    note(Mix, "play_speech", "sound", afterwards=True)
    note(Speaker, "speak", "clip", lambda _, speech, gain: {"seconds": clips.seconds(speech)})
    note(Narrator, "_perform", "over", lambda _, queued: {"number": queued.utterance.number}, afterwards=True)
    main()
