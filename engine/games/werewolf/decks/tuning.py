"""What `python -m scripts.tune_werewolf` worked out, so that a box needs no simulation to deal."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.rules.cards import Counts


class Tuning(Struct):
    # Party's deck for each head count.
    party: dict[int, Counts]
    # The weights of `odds.features`: for the village against the werewolves, and for anyone else to win.
    village: dict[str, float]
    others: dict[str, float]


@cache
def tuning() -> Tuning:
    return msgspec.json.decode(Path(__file__).with_name("tuning.json").read_bytes(), type=Tuning)
