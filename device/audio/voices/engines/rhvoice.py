"""RHVoice, through Debian's `RHVoice-test`."""

from pathlib import Path

from device.audio.voices.engines import Render, program

# Its pace when left alone.
WORDS_PER_MINUTE = 155


def load(_folder: Path, name: str) -> Render:
    def render(text: str, words_per_minute: int) -> tuple[bytes, int]:
        rate = round(100 * words_per_minute / WORDS_PER_MINUTE)
        return program.run(("RHVoice-test", "--profile", name, "--rate", str(rate), "--output"), text)

    return render
