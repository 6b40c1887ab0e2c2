"""Writes tests/saved/: the games that are named, or all, in mid-play and at today's format version."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from engine.games import GAMES
from engine.runtime.migrations import current_version
from engine.runtime.store import DATABASE
from tests.engine.tabletop import Tabletop

FOLDER = Path(__file__).parents[1] / "tests" / "saved" / f"version-{current_version()}"


def save_sample(game: str, seed: int) -> bool:
    """Returns False if the game ended too soon to be a sample."""
    with tempfile.TemporaryDirectory() as scratch:
        box = Tabletop(2, game, folder=Path(scratch), seed=str(seed))
        box.choose("bots/8")
        day = 2 if GAMES[game].traits.many_rounds else 1
        box.deal().play_until(
            lambda: (box.table["round"], box.table["phase"]) == (day, "day") or box.table["winners"]
        )
        box.wait(15)
        box.store.close()
        shutil.copy(Path(scratch) / DATABASE, FOLDER / f"{game}.db")
    (FOLDER / f"{game}.json").write_text(json.dumps(box.summary(), indent=1) + "\n")
    return not box.table["winners"]


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for game_id in sys.argv[1:] or GAMES:
        next(seed for seed in range(100) if save_sample(game_id, seed))
