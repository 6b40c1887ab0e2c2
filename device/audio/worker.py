"""A speech engine in a process of its own: `worker pyttsx3` or `worker piper FOLDER_OF_VOICES`.

Each line of its input is a JSON list of a voice, words per minute and a text. It answers with a line that
holds a length, then a clip of that many bytes. A length of -1 means that it has no such voice.
"""

import io
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from device.audio import clips

Render = Callable[[str, int, str], bytes | None]

# The pace that a Piper voice is taken to have when left alone.
PIPER_WORDS_PER_MINUTE = 170
# espeak-ng's voices, best first, where they are not named by the language's code. Since version 1.51, plain
# "cmn" turns most characters into pinyin and then reads that as English, with its tones as numbers.
ESPEAK_VOICES = {"zh": ("cmn-latn-pinyin", "cmn")}


def load_pyttsx3() -> Render:
    import pyttsx3

    engine = pyttsx3.init("espeak")
    installed = {
        voice.id.replace("\\", "/").rpartition("/")[2]: voice.id for voice in engine.getProperty("voices")
    }
    in_use = None

    def render(language: str, words_per_minute: int, text: str) -> bytes | None:
        nonlocal in_use
        voice = next(filter(None, map(installed.get, ESPEAK_VOICES.get(language, (language,)))), None)
        if voice is None:
            return None
        if voice != in_use:
            engine.setProperty("voice", in_use := voice)
        engine.setProperty("rate", words_per_minute)
        # The driver hands its "file name" to wave.open(), so speech needs no room on any disk.
        file = io.BytesIO()
        engine.save_to_file(text, file)
        # runAndWait() returns early, and cancels the next line. The driver's own loop ends with the file.
        engine.proxy.startLoop(True)
        return clips.master(clips.from_wav(file.getvalue()), clips.RATE)

    return render


def load_piper(folder: Path) -> Render:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    options = onnxruntime.SessionOptions()
    # One core is left to the game and the mixer, and memory is handed back after each line.
    options.intra_op_num_threads = max(1, (os.cpu_count() or 1) - 1)
    options.enable_cpu_mem_arena = False
    loaded: dict[str, PiperVoice] = {}

    def render(name: str, words_per_minute: int, text: str) -> bytes:
        if name not in loaded:
            # A small Pi has room for one model.
            loaded.clear()
            model = str(folder / f"{name}.onnx")
            loaded[name] = PiperVoice(
                session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
                config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
            )
        style = SynthesisConfig(length_scale=PIPER_WORDS_PER_MINUTE / words_per_minute)
        raw = b"".join(chunk.audio_int16_bytes for chunk in loaded[name].synthesize(text, style))
        return clips.master(raw, loaded[name].config.sample_rate)

    return render


def main(engine: str, folder: str = "") -> None:
    # The engines print, so the clips get the pipe to themselves.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.nice(5)
    render = load_piper(Path(folder)) if engine == "piper" else load_pyttsx3()
    for line in sys.stdin.buffer:
        clip = render(*json.loads(line))
        replies.write(b"-1\n" if clip is None else b"%d\n%b" % (len(clip), clip))
        replies.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
