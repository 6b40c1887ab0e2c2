"""Words lines for one reader: in their language, and with the names that they know the players by."""

from collections.abc import Iterable

from msgspec import Struct

from engine.rules.events import Event
from engine.rules.seat_view import Card
from engine.table.queries import guests
from engine.table.state.party import LogEntry
from engine.table.state.spelling import drawn_names, spoken_names
from engine.table.state.table import Table
from engine.views.models.phone import CardView
from engine.views.models.table import Entry
from engine.wording.lines import Line, line
from engine.wording.translator import Names, Translator, translator


class Reader(Struct, frozen=True):
    words: Translator
    names: Names = {}

    def text(self, said: Line) -> str:
        return self.words.text(said, self.names)

    def optional(self, said: Line | None) -> str | None:
        return self.words.text(said, self.names) if said else None

    def texts(self, lines: Iterable[Line]) -> list[str]:
        return [self.words.text(said, self.names) for said in lines]

    def logged(self, entry: LogEntry) -> str:
        return self.words.text(entry.line, entry.names, entry.variant)

    def card(self, card: Card) -> CardView:
        return CardView(card.id, self.text(card.name), self.text(card.text), self.texts(card.facts))

    def entries(self, events: Iterable[Event]) -> list[Entry]:
        return [Entry(self.text(_heading(event)), self.text(event.line)) for event in events]


def _heading(event: Event) -> Line:
    if event.heading:
        return event.heading
    return line("table.round", round=event.round) if event.round else Line("table.deal.title")


def phone_reader(table: Table, key: str) -> Reader:
    return Reader(translator(guests.wording_for(table, key)), table.names())


def oled_reader(table: Table, names: Names) -> Reader:
    """Where the OLED lacks a name's letters, its owner's respelling is better than a transliteration."""
    spelling = table.box.spelling
    respelled = {
        seat.id: seat.say_as
        for seat in table.party.seats.values()
        if seat.say_as and spelling.drawn(seat.name) != seat.name
    }
    return Reader(translator(table.wording()), drawn_names({**names, **respelled}, spelling))


def voice_reader(table: Table, names: Names, language: str | None = None) -> Reader:
    """In the box's language, unless another is given."""
    language = language or table.language
    respelled = {seat.id: seat.say_as for seat in table.party.seats.values() if seat.say_as}
    words = translator(table.wording(language))
    return Reader(words, spoken_names({**names, **respelled}, table.box.spelling, language))
