"""What the OLED and the voice call each player."""

import unicodedata
from collections import defaultdict
from functools import lru_cache

import regex

from engine.wording.translator import Names, translator

# The words with which the narrator speaks of no player.
SAID_FOR_NOBODY = "table.said_for_nobody"
_HAN = regex.compile(r"\p{Han}")


class Spelling:
    """For a box that can draw and say every script. One that cannot passes in a subclass."""

    def drawn(self, name: str) -> str:
        """The name in letters that the OLED has. It may leave out pictures."""
        return name

    def spoken(self, name: str, language: str) -> str:
        """The name in letters that a narrator of this language can read. It may leave out pictures."""
        return name

    def with_pictures_named(self, name: str) -> str:
        return name

    def romanised(self, name: str) -> str:
        """The name in Latin letters, in which names of different scripts are compared."""
        return name

    def is_hard_to_say(self, name: str, language: str) -> bool:
        return False


def drawn_names(names: Names, spelling: Spelling) -> Names:
    return _distinct(tuple(names.items()), spelling, None)


def spoken_names(names: Names, spelling: Spelling, language: str) -> Names:
    return _distinct(tuple(names.items()), spelling, language)


@lru_cache(maxsize=16)
def _distinct(names: tuple[tuple[str, str], ...], spelling: Spelling, language: str | None) -> Names:
    """Each name as it is said in the language, or drawn if there is none. Pictures tell namesakes apart."""

    def spell(name: str) -> str:
        return spelling.spoken(name, language) if language else spelling.drawn(name)

    short = {name: spell(name) for _, name in names}
    everyone, taken = _Roll(spelling), _Roll(spelling)
    for each in short.values():
        everyone.add(each)
    for word in translator(language).entries[SAID_FOR_NOBODY] if language else ():
        taken.add(word)
    spelled: dict[str, str] = {}
    for name, each in short.items():
        stem = candidate = each if everyone.count(each) == 1 else spell(spelling.with_pictures_named(name))
        # Such names are refused at the door, but a saved party may hold them.
        number = 1
        while taken.count(candidate):
            number += 1
            candidate = f"{stem} {number}"
        taken.add(candidate)
        spelled[name] = candidate
    return {seat: spelled[name] for seat, name in names}


def sound_alike(one: str, other: str, spelling: Spelling) -> bool:
    """Whether the box could not tell the two names apart, even by naming their pictures.

    The box's language plays no part, so a change of it makes no two seats clash.
    """
    roll = _Roll(spelling)
    roll.add(spelling.with_pictures_named(one))
    return roll.count(spelling.with_pictures_named(other)) > 0


class _Roll:
    """Names, filed by how they sound."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._by_sound: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, name: str) -> None:
        self._filed_with(name).append(name)

    def count(self, name: str) -> int:
        """How many of the names sound like this one."""
        return sum(not _are_different_chinese_names(name, other) for other in self._filed_with(name))

    def _filed_with(self, name: str) -> list[str]:
        return self._by_sound[sound_of(self._spelling.romanised(name))]


def _are_different_chinese_names(one: str, other: str) -> bool:
    """Latin letters lose the tones, by which the voice tells most such names apart."""
    return bool(_HAN.search(one) and _HAN.search(other)) and _HAN.findall(one) != _HAN.findall(other)


@lru_cache(maxsize=1024)
def sound_of(name: str) -> str:
    """Its letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
