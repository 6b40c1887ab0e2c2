"""Puts public lines into words for the narrator, the captions and the log."""

from collections.abc import Iterable

from msgspec import structs

from engine.rules.cues import Cue
from engine.rules.events import Event
from engine.table.names import plain_text
from engine.table.party import Remark
from engine.table.rates import Rate
from engine.table.table import Table
from engine.views.models.speaker import Utterance
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator

# Enough to greet a full table at once, and then too slow to be a nuisance.
CHATTER = Rate("chatter", burst=30, seconds=20)
MAX_CAPTIONS = 8
MAX_REMARKS = 20_000


def say(table: Table, said: Line, cue: Cue | None = None, *, chatter: bool = False) -> Utterance:
    variant = _next_variant(table, said)
    written = translator(DEFAULT_LANGUAGE).text(said, table.names(), variant)
    _remark(table, written, spoken=True)
    _caption(table, table.live.uttered + 1, written)
    parts = tuple(map(plain_text, translator(DEFAULT_LANGUAGE).parts(said, table.spoken_names(), variant)))
    text = plain_text(translator(DEFAULT_LANGUAGE).text(said, table.plain_names(), variant))
    return _utter(table, Utterance(0, text, parts, cue, chatter))


def chat(table: Table, said: Line, cue: Cue | None = None) -> None:
    """For lines that a guest can bring about at will."""
    if not table.eyes_shut and CHATTER.spend(table.live.debts, "", table.now):
        say(table, said, cue, chatter=True)


def say_when_eyes_open(table: Table, said: Line) -> None:
    table.live.postponed.append(said)


def say_postponed(table: Table) -> None:
    if table.live.postponed and not table.eyes_shut:
        for said in table.live.postponed:
            say(table, said)
        table.live.postponed.clear()


def give_reason(table: Table, event: Event) -> None:
    """Bots that vote together would drown the table out, so one speaks only into silence."""
    said = event.line
    table.add_events([event])
    if is_speaking(table):
        written = translator(DEFAULT_LANGUAGE).text(said, table.names(), _next_variant(table, said))
        _remark(table, written, spoken=False)
        _caption(table, table.live.uttered, written)
    else:
        say(table, said, chatter=True)


def narrate(table: Table, events: Iterable[Event]) -> None:
    lines = []
    for event in events:
        if event.audience != "table":
            continue
        if event.delivery == "written":
            _remark(table, translator(DEFAULT_LANGUAGE).text(event.line, table.names()), spoken=False)
        elif event.delivery == "spoken" or table.match.coaching:
            lines.append(say(table, event.line, event.cue))
    table.live.last_lines = tuple(lines) or table.live.last_lines


def repeat(table: Table) -> None:
    """Says the last announcement again, unless it is still being said."""
    if is_speaking(table):
        return
    if not table.live.last_lines:
        narrate(table, table.match.announcement)
        return
    for utterance in table.live.last_lines:
        _remark(table, utterance.text, spoken=True)
        _utter(table, structs.replace(utterance, cue=None, chatter=True))


def captions(table: Table) -> list[str]:
    """The lines that the narrator has begun, so that no phone spoils what is still to be said."""
    return [text for number, text in table.live.captions if number <= table.live.finished + 1]


def clear_captions(table: Table) -> None:
    live = table.live
    live.captions = tuple(caption for caption in live.captions if caption[0] > live.finished)


def play_cue(table: Table, cue: Cue) -> None:
    table.live.utterances.append(Utterance(0, cue=cue))


def is_speaking(table: Table) -> bool:
    return table.live.finished < table.live.uttered


def _next_variant(table: Table, said: Line) -> int:
    """Variants go round in turn, so the choice rests on nothing but what has been said in public."""
    reason = said.values.get("reason")
    key = reason.key if isinstance(reason, Line) else said.key
    variant = table.party.times_said.get(key, 0)
    table.party.times_said[key] = variant + 1
    return variant


def _utter(table: Table, utterance: Utterance) -> Utterance:
    live = table.live
    live.uttered += 1
    if not table.house.narrated:
        live.finished = live.uttered
    live.utterances.append(structs.replace(utterance, number=live.uttered))
    return utterance


def _caption(table: Table, number: int, text: str) -> None:
    live = table.live
    begun = len(captions(table))
    live.captions = (*live.captions[max(0, begun - MAX_CAPTIONS) :], (number, text))


def _remark(table: Table, text: str, *, spoken: bool) -> None:
    if len(table.record.remarks) >= MAX_REMARKS:
        # A new list, so that the store writes it afresh.
        table.record.remarks = table.record.remarks[MAX_REMARKS // 2 :]
    table.record.remarks.append(Remark(text, spoken))
