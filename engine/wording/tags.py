"""Tags say when a variant is fit to be used. They open its English, as in "[room] Tap the pad."

They hold for the same variant in every language, and are no part of the text or of the translations.
"""

import re
from enum import StrEnum

_MARK = re.compile(r"\[([^\]]*)\] ")


class Tag(StrEnum):
    # It speaks of eyes, the pad or the box's buttons, which mean nothing to a remote guest.
    ROOM = "room"


def split_tags(variant: str) -> tuple[frozenset[Tag], str]:
    """Several tags are set apart by spaces. An unknown one raises a ValueError."""
    if mark := _MARK.match(variant):
        return frozenset(map(Tag, mark[1].split())), variant[mark.end() :]
    return frozenset(), variant
