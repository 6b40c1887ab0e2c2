"""The default English voice and its pack of Werewolf, which are kept from one run to the next."""

import os
import subprocess
from functools import cache
from pathlib import Path

from tests.running import DUSKBOX

FOLDER = Path(os.environ.get("DUSKBOX_BENCH_DATA") or Path(__file__).parents[2] / "build" / "bench-data")


@cache
def default_voice():
    """Returns a data folder that has them. Only what has changed since the last run is rendered."""
    for command in (["fetch-voice"], ["pack", "--game", "werewolf"]):
        subprocess.run([DUSKBOX, *command, "--language", "en", "--data-dir", FOLDER], check=True)
    return FOLDER
