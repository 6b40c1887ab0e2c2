"""Runs the speech engines in a process of its own: `worker FOLDER_OF_VOICES`.

Each line of its input is a JSON list of an engine, a voice, words per minute and a text. It answers with a
line that holds a length, then a clip of that many bytes. A length of -1 means that it has no such voice.
"""

import json
import os
import sys
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from device.audio import clips
from device.audio.voices.engines import Render
from device.memory import keep_the_heap_small


@lru_cache(maxsize=1)
def _load(engine: str, folder: Path, name: str) -> Render | None:
    render: Render | None = import_module(f"device.audio.voices.engines.{engine}").load(folder, name)
    return render


def main(folder: str) -> None:
    # The engines print, so the clips get the pipe to themselves.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.nice(5)
    keep_the_heap_small()
    for line in sys.stdin.buffer:
        engine, name, words_per_minute, text = json.loads(line)
        if render := _load(engine, Path(folder), name):
            clip = clips.master(*render(text, words_per_minute))
            replies.write(b"%d\n%b" % (len(clip), clip))
        else:
            replies.write(b"-1\n")
        replies.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
