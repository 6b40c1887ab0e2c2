"""Builds what the speaker is given."""

from engine.table.parts import SpokenLine
from engine.table.table import Table
from engine.views.models.speaker import Bed, Soundscape, Utterance
from engine.views.reader import oled_reader, voice_reader
from engine.wording.translator import Names


def soundscape(table: Table, names: Names) -> Soundscape:
    bed: Bed | None = None
    if table.in_play and not table.paused and table.phase.name == "night":
        bed = "night" if table.phase.secret else "crickets"
    unattended = table.party.match is not None and table.match.unattended
    spoken_names = tuple(voice_reader(table, names).names.values())
    return Soundscape(bed, table.volume, table.game.id, spoken_names, unattended)


def utterance(table: Table, spoken: SpokenLine, names: Names) -> Utterance:
    entry = spoken.entry
    if entry is None:
        return Utterance(0, cue=spoken.cue)
    # The line may mention a seat that has gone since.
    names = {**names, **entry.names}
    oled, voice = oled_reader(table, names), voice_reader(table, names)
    return Utterance(
        spoken.number,
        oled.words.text(entry.line, oled.names, entry.variant),
        voice.words.parts(entry.line, voice.names, entry.variant),
        spoken.cue,
        spoken.chatter,
    )
