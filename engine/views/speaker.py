"""Builds what the speaker is given."""

from engine.table.parts import SpokenLine
from engine.table.remote import guests
from engine.table.table import Table
from engine.views.models.speaker import Bed, Soundscape, Utterance
from engine.views.reader import oled_reader, voice_reader
from engine.wording.translator import Names, translator


def bed(table: Table) -> Bed | None:
    if table.in_play and not table.paused and table.phase.name == "night":
        return "night" if table.phase.secret else "crickets"
    return None


def soundscape(table: Table, names: Names) -> Soundscape:
    unattended = table.party.match is not None and table.match.unattended
    spoken_names = tuple(voice_reader(table, names).names.values())
    remote, is_room_empty = guests.has_remote_guests(table), guests.is_room_empty(table)
    return Soundscape(
        bed(table), table.volume, table.game.id, spoken_names, unattended, remote, is_room_empty
    )


def utterance(table: Table, spoken: SpokenLine, names: Names) -> Utterance:
    entry = spoken.entry
    if entry is None:
        return Utterance(0, cue=spoken.cue)
    # The line may mention a seat that has gone since.
    names = {**names, **entry.names}
    oled, voice = oled_reader(table, names), voice_reader(table, names)
    remote = translator(guests.wording(table, table.language)) if guests.has_remote_guests(table) else None
    return Utterance(
        spoken.number,
        translator(guests.box_wording(table)).text(entry.line, oled.names, entry.variant),
        voice.words.parts(entry.line, voice.names, entry.variant),
        spoken.cue,
        spoken.chatter,
        remote.parts(entry.line, voice.names, entry.variant) if remote else (),
    )
