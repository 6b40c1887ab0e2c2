"""A speech engine in a process of its own: `worker pyttsx3 WORDS_PER_MINUTE` or `worker piper WPM MODEL`.

It answers each line of its input with a line that holds a length, then a clip of that many bytes.
"""

import io
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from device.audio import clips

Render = Callable[[str], bytes]

# The pace that a Piper voice is taken to have when left alone.
PIPER_WORDS_PER_MINUTE = 170


def load_pyttsx3(words_per_minute: int) -> Render:
    import pyttsx3

    engine = pyttsx3.init("espeak")
    engine.setProperty("rate", words_per_minute)

    def render(text: str) -> bytes:
        # The driver hands its "file name" to wave.open(), so speech needs no room on any disk.
        file = io.BytesIO()
        engine.save_to_file(text, file)
        # runAndWait() returns early, and cancels the next line. The driver's own loop ends with the file.
        engine.proxy.startLoop(True)
        return clips.master(clips.from_wav(file.getvalue()), clips.RATE)

    return render


def load_piper(words_per_minute: int, model: str) -> Render:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    options = onnxruntime.SessionOptions()
    # One core is left to the game and the mixer, and memory is handed back after each line.
    options.intra_op_num_threads = max(1, (os.cpu_count() or 1) - 1)
    options.enable_cpu_mem_arena = False
    voice = PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
    )
    style = SynthesisConfig(length_scale=PIPER_WORDS_PER_MINUTE / words_per_minute)

    def render(text: str) -> bytes:
        raw = b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text, style))
        return clips.master(raw, voice.config.sample_rate)

    return render


def main(engine: str, words_per_minute: str, model: str = "") -> None:
    # The engines print, so the clips get the pipe to themselves.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.nice(5)
    pace = int(words_per_minute)
    render = load_piper(pace, model) if engine == "piper" else load_pyttsx3(pace)
    for line in sys.stdin.buffer:
        clip = render(line.decode().strip())
        replies.write(b"%d\n%b" % (len(clip), clip))
        replies.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
