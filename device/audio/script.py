"""What is rendered before it is needed."""

from collections.abc import Iterator

from engine.games import GAMES
from engine.rules.traits import EyesShut
from engine.table.queries.night_languages import EYE_LINES
from engine.views.models.speaker import Soundscape, Version
from engine.wording.catalogue import remote_wording
from engine.wording.script import fixed_parts
from engine.wording.translator import parse_template, translator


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
            yield Version(other, tuple(_parts_of_calls(other, eyes_shut)))


def _parts_of_calls(language: str, eyes_shut: EyesShut) -> Iterator[str]:
    entries = translator(language).entries
    keys = (key for key in entries if key in EYE_LINES or eyes_shut.renders(key))
    pieces = {piece: None for key in keys for text in entries[key] for piece in parse_template(text)}
    yield from (literal for literal, _, _ in pieces)
    sections = {section for _, _, section in pieces}
    yield from (variants[0] for key, variants in entries.items() if key.rpartition(".")[0] in sections)
