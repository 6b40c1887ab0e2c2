"""The register of what lines claim. A check is given the moment and the line's values."""

from collections import defaultdict
from typing import Any, NamedTuple

from engine.wording.catalogue import catalogue, in_tone
from engine.wording.tags import Tone

# By key: each check, and the words by which a variant makes that claim.
CLAIMS = defaultdict(list)


class Moment(NamedTuple):
    past: Any
    state: Any
    # Every player's view, and whose screen the line is on, unless it is for the whole table.
    views: Any = None
    reader: str | None = None


def claim(key, *phrases):
    """Without phrases, it is the claim of a line that has one variant in each tone."""

    def register(check):
        CLAIMS[f"werewolf.{key}"].append((check, phrases))
        return check

    return register


def checks_of(key, variant):
    is_alone = all(len(catalogue(in_tone("en", tone))[key]) == 1 for tone in Tone)
    return [
        check
        for check, phrases in CLAIMS[key]
        if any(phrase in variant for phrase in phrases) or (is_alone and not phrases)
    ]
