"""What is rendered before it is needed."""

from collections.abc import Iterator

from engine.games import GAMES
from engine.table.queries.night_languages import EYE_LINES
from engine.views.models.speaker import Soundscape, Version
from engine.wording.catalogue import remote_wording
from engine.wording.script import fixed_parts, parts_of
from engine.wording.translator import translator


def is_same_script(one: Soundscape, other: Soundscape) -> bool:
    return all(
        getattr(one, each) == getattr(other, each) for each in ("game", "languages", "has_remote_guests")
    )


def script_for(soundscape: Soundscape) -> Iterator[Version]:
    """The whole script in the box's language, and the night's calls in the room's other languages."""
    language, *others = soundscape.languages
    wordings = (language, remote_wording(language)) if soundscape.has_remote_guests else (language,)
    for wording in wordings:
        yield Version(language, tuple(fixed_parts(translator(wording), soundscape.game)))
    if eyes_shut := GAMES[soundscape.game].traits.eyes_shut:
        for other in others:
            words = translator(other)
            calls = (key for key in words.entries if key in EYE_LINES or eyes_shut.renders(key))
            yield Version(other, tuple(parts_of(words, calls)))
