"""Writes tests/saved/: each game in mid-play, at today's format version. Earlier versions' files stay."""

import json
import shutil
import tempfile
from pathlib import Path

from engine.games import GAMES
from engine.runtime.store import DATABASE, FORMAT_VERSION
from tests.engine.tabletop import Tabletop

FOLDER = Path(__file__).parents[1] / "tests" / "saved" / f"version-{FORMAT_VERSION}"


def save_sample(game: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        box = Tabletop(2, game, folder=Path(scratch), seed="sample")
        box.choose("bots/8")
        box.deal().wait_until(lambda: box.table["round"] == 2 and box.table["phase"] in ("day", "vote"))
        box.wait(15)
        box.store.close()
        shutil.copy(Path(scratch) / DATABASE, FOLDER / f"{game}.db")
    (FOLDER / f"{game}.json").write_text(json.dumps(box.summary(), indent=1) + "\n")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for game_id in GAMES:
        save_sample(game_id)
