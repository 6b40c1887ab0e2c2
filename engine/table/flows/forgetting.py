"""Forgetting a person. They stay in others' games as "a guest", and their name goes from every record."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from engine.table.queries import guests, past_evenings
from engine.table.seats import seating
from engine.table.state.names import folded
from engine.table.state.party import LogEntry, Match, Party, Seat
from engine.table.state.records import FORGOTTEN, Evening
from engine.table.state.redaction import Redaction
from engine.table.state.table import Table, copy_party
from engine.table.voice import narration
from engine.wording.lines import Line
from engine.wording.translator import translator


def forget(table: Table, seat: Seat) -> None:
    """The store erases what is left in the files, once this has been saved."""
    records = table.records
    forgetting = _Forgetting(table, seat)
    seating.drop_seat(table, seat.id)
    table.put_on_the_table(forgetting.evening(table.evening))
    earlier = map(forgetting.evening, records.put_away)
    records.put_away = tuple(old for old in earlier if old.party.phones or past_evenings.was_dealt(old))
    records.people = {id_: person for id_, person in records.people.items() if id_ != seat.person}
    records.unfiled = forgetting.redaction.in_record(records.unfiled)
    table.change_box(
        kept_decks={game: forgetting.decks(decks) for game, decks in records.box.kept_decks.items()},
        forgotten=records.box.forgotten + 1,
        erasing=tuple(sorted({*(records.box.erasing or ()), *forgetting.names})),
    )
    narration.forget_match(table)
    narration.forget_captions(table)
    narration.say(table, Line("club.say.forgotten"))


class _Forgetting:
    def __init__(self, table: Table, seat: Seat) -> None:
        evenings = (table.evening, *table.records.put_away)
        person = table.records.people.get(seat.person)
        self._a_guest = translator(table.language).text(Line("club.a_guest"))
        # No two evenings have a seat's id in common.
        known = {*table.records.people, "bot", FORGOTTEN}
        owners = {
            each: owner for evening in evenings for each, owner in _owners(evening.party) if owner in known
        }
        called = {(each, name) for evening in evenings for each, name in _names_used(evening)}
        own = {folded(seat.name), folded(person.name if person else seat.name)}
        # A seat that was never dealt in has only its name to go by.
        self._seats = {seat.id, *(each for each, owner in owners.items() if owner == seat.person)}
        self._seats |= {each for each, name in called if each not in owners and folded(name) in own}
        respelled = (s.say_as for e in evenings for s in e.party.seats.values() if s.id in self._seats)
        names = {*respelled, *(name for each, name in called if each in self._seats)}
        self.names = names.union((person.name, person.say_as) if person else ()) - {""}
        self.redaction = Redaction(self.names)

    def evening(self, old: Evening) -> Evening:
        party, redacted = copy_party(old.party), self.redaction.in_record
        taken = {name for _, name in _names_used(old)}
        numbered = (self._a_guest if number == 1 else f"{self._a_guest} {number}" for number in count(1))
        stand_in = next(name for name in numbered if name not in taken)
        for seat in self._seats.intersection(party.seats):
            is_needed = past_evenings.is_unfinished(old) and party.match and seat in party.match.names
            _unseat(party, seat, stand_in if is_needed else None)
        party.emblems = {seat: worn for seat, worn in party.emblems.items() if seat not in self._seats}
        party.match = party.match and self._match(party.match, stand_in)
        party.last_match = party.last_match and self._match(party.last_match, stand_in)
        log = [self._entry(entry, stand_in) for entry in old.log]
        new = Evening(old.id, party, redacted(list(old.events)), log, redacted(old.chat))
        party.log_id += new != old
        return new

    def decks(self, decks: dict[str, dict[str, int]]) -> dict[str, dict[str, int]]:
        kept = {name: deck for name, deck in decks.items() if self.redaction.in_text(name) == name}
        for name in [name for name in decks if name not in kept]:
            new = self.redaction.in_text(name)
            kept[next(each for n in count(1) if (each := f"{new} {n}" if n > 1 else new) not in kept)] = (
                decks[name]
            )
        return kept

    def _match(self, match: Match, stand_in: str) -> Match:
        return replace(
            match,
            state=self.redaction.in_record(match.state),
            announcement=self.redaction.in_record(match.announcement),
            names=self._renamed(match.names, stand_in),
            people=self._renamed(match.people, FORGOTTEN),
        )

    def _entry(self, entry: LogEntry, stand_in: str) -> LogEntry:
        line, in_the_room = self.redaction.in_record((entry.line, entry.in_the_room))
        new = replace(entry, line=line, in_the_room=in_the_room, names=self._renamed(entry.names, stand_in))
        return entry if new == entry else new

    def _renamed(self, by_seat: dict[str, str], new: str) -> dict[str, str]:
        return {seat: new if seat in self._seats else old for seat, old in by_seat.items()}


def _unseat(party: Party, seat: str, stand_in: str | None) -> None:
    """With a stand-in the seat stays, so that its game can go on. Its own browser no longer has it."""
    if stand_in:
        party.seats[seat] = Seat(seat, stand_in, "person", person=FORGOTTEN)
    else:
        del party.seats[seat]
    if party.host == seat:
        heirs = (each.id for each in party.seats.values() if not each.is_bot and each.person != FORGOTTEN)
        party.host = next(heirs, None)
    for key, phone in list(party.phones.items()):
        if phone.seats == (seat,):
            del party.phones[key]
            if stand_in:
                party.phones[f"lost-{seat}{guests.REMOTE * guests.is_remote(key)}"] = replace(phone, code="")
        elif seat in phone.seats and not stand_in:
            party.phones[key] = replace(phone, seats=tuple(other for other in phone.seats if other != seat))


def _owners(party: Party) -> Iterable[tuple[str, str]]:
    """Each seat with the id of its person, or "bot"."""
    for match in filter(None, (party.match, party.last_match)):
        yield from ((seat, match.people.get(seat, "bot")) for seat in match.names)
    yield from ((seat.id, "bot" if seat.is_bot else seat.person) for seat in party.seats.values())


def _names_used(evening: Evening) -> Iterable[tuple[str, str]]:
    party = evening.party
    yield from ((seat.id, seat.name) for seat in party.seats.values())
    for match in filter(None, (party.match, party.last_match)):
        yield from match.names.items()
    for entry in evening.log:
        yield from entry.names.items()
