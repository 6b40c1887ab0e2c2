"""Tags say when a variant is fit to be used, and how a line is said. They open its English.

An example is "[hushed room] Tap the pad." They hold for the same variant in every language, and are no part
of the text or of the translations.
"""

import re
from enum import StrEnum
from functools import cache

_MARK = re.compile(r"\[([^\]]*)\] ")


class Tag(StrEnum):
    # It speaks of eyes, the pad or the box's buttons, which mean nothing to a remote guest.
    ROOM = "room"


class Tone(StrEnum):
    """How darkly the tale is told. A variant that is tagged with a tone belongs to that tone alone."""

    SPOOKY = "spooky"
    # For children. Nobody dies: players are carried off, or sent away.
    GENTLE = "gentle"


class Mood(StrEnum):
    """How the narrator says a line. It is tagged on the first variant, and holds for them all."""

    # Greetings, talk and stories.
    WARM = "warm"
    # The night.
    HUSHED = "hushed"
    # A death or a loss.
    GRAVE = "grave"
    # An instruction.
    BRISK = "brisk"
    # A win, or other good news.
    BRIGHT = "bright"
    # A secret is told, after a breath that is held before the line's last name or role.
    REVEAL = "reveal"


Tags = frozenset[Tag | Tone | Mood]
_KNOWN: dict[str, Tag | Tone | Mood] = {each.value: each for each in (*Tag, *Tone, *Mood)}


# Most variants have the same few sets of tags, which are then shared.
@cache
def _tags(mark: str) -> Tags:
    if unknown := set(mark.split()) - _KNOWN.keys():
        raise ValueError(f"Unknown tags: {sorted(unknown)}")
    return frozenset(_KNOWN[word] for word in mark.split())


def split_tags(variant: str) -> tuple[Tags, str]:
    """Several tags are set apart by spaces. An unknown one raises a ValueError."""
    mark = _MARK.match(variant)
    return (_tags(mark[1]), variant[mark.end() :]) if mark else (_tags(""), variant)
