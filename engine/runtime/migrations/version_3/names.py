"""Version 2 let a guest be called "Nobody", or like any other choice. Such a name gets a number."""

from itertools import count

from engine.runtime.migrations.raw import Json
from engine.table.state.choice_words import word_like
from engine.table.state.spelling import Spelling, sound_of


def upgrade(party: Json, log: list[Json]) -> None:
    seats = party["seats"].values()
    matches = filter(None, (party["match"], party.get("last_match")))
    rolls = [each.get("names", {}) for each in (*matches, *log)]
    names = {seat["name"] for seat in seats}.union(*(roll.values() for roll in rolls))
    renamed = _numbered(names)
    for seat in seats:
        seat["name"] = renamed.get(seat["name"], seat["name"])
        if seat.get("say_as") and word_like(seat["say_as"], Spelling()):
            del seat["say_as"]
    for roll in rolls:
        roll.update({seat: renamed[name] for seat, name in roll.items() if name in renamed})


def _numbered(names: set[str]) -> dict[str, str]:
    renamed, taken = {}, set(map(sound_of, names))
    for name in sorted(names):
        if word_like(name, Spelling()):
            renamed[name] = next(new for n in count(2) if sound_of(new := f"{name} {n}") not in taken)
            taken.add(sound_of(renamed[name]))
    return renamed
