"""What the OLED and the voice call each player."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache

from engine.wording.translator import Names


class Spelling:
    """For a box that can draw and say every script. One that cannot passes in a subclass."""

    def for_screen(self, name: str) -> str:
        return name

    def for_voice(self, name: str) -> str:
        return name


def spelled_names(names: Names, spell: Callable[[str], str]) -> Names:
    """Each name as `spell` gives it, with a number where two would then look or sound alike."""
    return _spelled(tuple(names.items()), spell)


@lru_cache(maxsize=8)
def _spelled(names: tuple[tuple[str, str], ...], spell: Callable[[str], str]) -> Names:
    spelled: dict[str, str] = {}
    taken: set[str] = set()
    for seat, name in names:
        stem = spell(name)
        candidate, number = stem, 1
        while sound_of(candidate) in taken:
            number += 1
            candidate = f"{stem} {number}"
        taken.add(sound_of(candidate))
        spelled[seat] = candidate
    return spelled


def sound_of(name: str) -> str:
    """Its letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
