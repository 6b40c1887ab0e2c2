"""Hands public lines to the narrator, the captions and the log. They are put into words in the views."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from engine.rules.cues import Cue
from engine.rules.events import Event
from engine.table.parts import SpokenLine
from engine.table.party import LogEntry
from engine.table.rates import Rate
from engine.table.table import Table
from engine.wording.lines import Line, Value

# Enough to greet a full table at once, and then too slow to be a nuisance.
CHATTER = Rate("chatter", burst=30, seconds=20)
MAX_CAPTIONS = 8
MAX_LOG_ENTRIES = 20_000


def say(table: Table, said: Line, cue: Cue | None = None, *, chatter: bool = False) -> LogEntry:
    entry = _entry(table, said, spoken=True, variant=_next_variant(table, said))
    _add_caption(table, table.speech.queued + 1, entry)
    _queue(table, entry, cue, chatter)
    return entry


def chat(table: Table, said: Line, cue: Cue | None = None) -> None:
    """For lines that a guest can bring about at will, which are therefore limited."""
    if not table.eyes_shut and table.is_within(CHATTER, ""):
        say(table, said, cue, chatter=True)


def say_when_eyes_open(table: Table, said: Line) -> None:
    table.speech = replace(table.speech, postponed=(*table.speech.postponed, said))


def say_postponed(table: Table) -> None:
    if (postponed := table.speech.postponed) and not table.eyes_shut:
        table.speech = replace(table.speech, postponed=())
        for said in postponed:
            say(table, said)


def send_back_to_sleep(table: Table) -> None:
    say(table, Line("table.say.back_to_sleep"))
    table.speech = replace(table.speech, eyes_open_until=table.speech.queued)


def give_reason(table: Table, event: Event) -> None:
    """Bots that vote together would drown the table out, so a reason is spoken only into silence."""
    table.add_events([event])
    if is_speaking(table):
        entry = _entry(table, event.line, spoken=False, variant=_next_variant(table, event.line))
        _add_to_log(table, entry)
        _add_caption(table, table.speech.queued, entry)
    else:
        say(table, event.line, chatter=True)


def narrate(table: Table, events: Iterable[Event]) -> None:
    spoken = []
    for event in events:
        if event.audience != "table":
            continue
        if event.delivery == "written":
            _add_to_log(table, _entry(table, event.line, spoken=False))
        elif event.delivery == "spoken" or table.match.coaching:
            spoken.append(say(table, event.line, event.cue))
    if spoken:
        table.speech = replace(table.speech, last_announcement=tuple(spoken))


def repeat(table: Table) -> None:
    """Says the last announcement again, unless it is still being said."""
    if is_speaking(table):
        return
    if not table.speech.last_announcement:
        narrate(table, table.match.announcement)
        return
    for entry in table.speech.last_announcement:
        _queue(table, entry, None, chatter=True)


def play_cue(table: Table, cue: Cue) -> None:
    table.speech = replace(table.speech, outgoing=(*table.speech.outgoing, SpokenLine(0, None, cue)))


def mark_finished(table: Table, number: int) -> None:
    table.speech = replace(table.speech, finished=max(table.speech.finished, number))


def is_speaking(table: Table) -> bool:
    return table.speech.finished < table.speech.queued


def captions(table: Table) -> list[LogEntry]:
    """The lines that the narrator has begun, so that no phone spoils what is still to be said."""
    return [entry for number, entry in table.speech.captions if number <= table.speech.finished + 1]


def clear_captions(table: Table) -> None:
    speech = table.speech
    unsaid = tuple(caption for caption in speech.captions if caption[0] > speech.finished)
    table.speech = replace(speech, captions=unsaid)


def forget_match(table: Table) -> None:
    table.speech = replace(table.speech, last_announcement=(), postponed=())


def clear_outgoing(table: Table) -> None:
    if table.speech.outgoing:
        table.speech = replace(table.speech, outgoing=())


def _entry(table: Table, said: Line, *, spoken: bool, variant: int = 0) -> LogEntry:
    names = table.names()
    return LogEntry(said, spoken, variant, {seat: names[seat] for seat in _strings_in(said) if seat in names})


def _strings_in(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif not isinstance(value, int):
        for inner in value.values.values() if isinstance(value, Line) else value:
            yield from _strings_in(inner)


def _next_variant(table: Table, said: Line) -> int:
    """Variants go round in turn, so the choice rests on nothing but what has been said in public."""
    reason = said.values.get("reason")
    key = reason.key if isinstance(reason, Line) else said.key
    variant = table.party.times_said.get(key, 0)
    table.party.times_said[key] = variant + 1
    return variant


def _queue(table: Table, entry: LogEntry, cue: Cue | None, chatter: bool) -> None:
    _add_to_log(table, entry)
    speech, number = table.speech, table.speech.queued + 1
    table.speech = replace(
        speech,
        queued=number,
        finished=speech.finished if table.box.narrated else number,
        outgoing=(*speech.outgoing, SpokenLine(number, entry, cue, chatter)),
    )


def _add_caption(table: Table, number: int, entry: LogEntry) -> None:
    too_old = max(0, len(captions(table)) - MAX_CAPTIONS)
    table.speech = replace(table.speech, captions=(*table.speech.captions[too_old:], (number, entry)))


def _add_to_log(table: Table, entry: LogEntry) -> None:
    if len(table.record.log) >= MAX_LOG_ENTRIES:
        # It has to be a new list, so that the store writes it afresh.
        table.record.log = table.record.log[MAX_LOG_ENTRIES // 2 :]
    table.record.log.append(entry)
