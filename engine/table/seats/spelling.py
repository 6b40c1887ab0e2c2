"""What the OLED and the voice call each player."""

import unicodedata
from collections import defaultdict
from functools import lru_cache

from engine.wording.translator import Names


class Spelling:
    """For a box that can draw and say every script. One that cannot passes in a subclass."""

    def short(self, name: str) -> str:
        """The name in letters that the box has. It may leave out pictures."""
        return name

    def full(self, name: str) -> str:
        """The same, with each picture and sign named."""
        return name

    def can_draw(self, name: str) -> bool:
        return self.short(name) == name

    def is_hard_to_say(self, name: str) -> bool:
        return False


def spelled_names(names: Names, spelling: Spelling) -> Names:
    """Each name's short spelling, or its full one where two would otherwise sound alike."""
    return _spelled(tuple(names.items()), spelling)


@lru_cache(maxsize=8)
def _spelled(names: tuple[tuple[str, str], ...], spelling: Spelling) -> Names:
    by_sound = defaultdict(set)
    for _, name in names:
        by_sound[sound_of(spelling.short(name))].add(name)
    spelled: dict[str, str] = {}
    for name in dict.fromkeys(name for _, name in names):
        is_alone = len(by_sound[sound_of(spelling.short(name))]) == 1
        stem = candidate = spelling.short(name) if is_alone else spelling.full(name)
        # Such names are refused at the door, but a saved party may hold them.
        taken, number = set(map(sound_of, spelled.values())), 1
        while sound_of(candidate) in taken:
            number += 1
            candidate = f"{stem} {number}"
        spelled[name] = candidate
    return {seat: spelled[name] for seat, name in names}


def sound_alike(one: str, other: str, spelling: Spelling) -> bool:
    """Whether the box could not tell the two names apart, even by naming their pictures."""
    return sound_of(spelling.full(one)) == sound_of(spelling.full(other))


@lru_cache(maxsize=1024)
def sound_of(name: str) -> str:
    """Its letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
