"""Builds what the speaker is given."""

from engine.rules.phases import Sky
from engine.table.queries import guests, night_languages
from engine.table.state.parts import SpokenLine
from engine.table.state.table import Table
from engine.views.models.speaker import Bed, Soundscape, Utterance, Version
from engine.views.reader import oled_reader, voice_reader
from engine.wording.lines import Line
from engine.wording.translator import Names, translator


def bed(table: Table) -> Bed | None:
    if table.in_play and not table.paused and table.phase.sky == Sky.NIGHT:
        return "night" if table.phase.secret else "crickets"
    return None


def soundscape(table: Table, names: Names) -> Soundscape:
    unattended = table.party.match is not None and table.match.unattended
    spoken_names = tuple(voice_reader(table, names).names.values())
    remote, is_room_empty = guests.has_remote_guests(table), guests.is_room_empty(table)
    languages = night_languages.in_the_room(table, names)
    return Soundscape(
        bed(table),
        table.volume,
        table.game.id,
        spoken_names,
        unattended,
        remote,
        is_room_empty,
        languages,
        table.records.box.forgotten,
    )


def utterance(table: Table, spoken: SpokenLine, names: Names) -> Utterance:
    entry = spoken.entry
    if entry is None:
        return Utterance(0, cue=spoken.cue)
    # The line may mention a seat that has gone since.
    names = {**names, **entry.names}
    drawn = oled_reader(table, names).names

    def in_the_room(language: str, line: Line) -> Version:
        written = guests.wording(table, language) if guests.is_room_empty(table) else language
        parts = translator(language).parts(line, voice_reader(table, names, language).names, entry.variant)
        return Version(language, parts, translator(written).text(line, drawn, entry.variant))

    def afar(language: str) -> Version:
        words = translator(guests.wording(table, language))
        said = voice_reader(table, names, language).names
        return Version(language, words.parts(entry.line, said, entry.variant))

    language, *others = spoken.languages or (table.language,)
    first = in_the_room(language, entry.in_the_room or entry.line)
    return Utterance(
        spoken.number,
        first.text,
        first.parts,
        spoken.cue,
        spoken.chatter,
        language,
        tuple(in_the_room(other, spoken.gist or entry.line) for other in others),
        tuple(map(afar, _remote_languages(table))),
    )


def _remote_languages(table: Table) -> tuple[str, ...]:
    theirs = {phone.language for phone in guests.remote_phones(table).values()}
    return (table.language, *sorted(theirs - {table.language})) if theirs else ()
