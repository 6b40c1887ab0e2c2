"""A shared phone rests on a cover, which shows only what is public. One seat at a time can be opened."""

from msgspec.structs import replace

from engine.rules.refusals import Forbidden, Refusal
from engine.table.flows import turns
from engine.table.match import drafts
from engine.table.queries import turn_order
from engine.table.seats import pins
from engine.table.state import timers
from engine.table.state.commands import Cover, CoverLapses, OpenSeat
from engine.table.state.parts import Covers
from engine.table.state.party import Peek
from engine.table.state.table import Table

# The page covers itself sooner. This is for a page that has stopped, and for a script.
LAPSE_SECONDS = 20


def open_seat(table: Table, command: OpenSeat) -> Refusal | None:
    """Opening the seat that is open already only keeps it so."""
    phone, seat = table.require_phone(command.key), command.seat
    if seat not in phone.seats:
        raise Forbidden("table.refuse.not_on_this_phone")
    if not phone.is_shared:
        return None
    if table.eyes_shut:
        raise Refusal("table.refuse.eyes_shut")
    covers, is_turn = table.covers, seat == turn_order.turn_on(table, phone)
    if command.in_turn and not is_turn:
        raise Refusal("table.refuse.turn_ended")
    if covers.opened.get(command.key) != seat:
        if refusal := pins.why_refused(table, table.party.seats[seat], command.pin):
            return refusal
        if table.is_playing(seat) and not is_turn:
            _mark_peek(table, seat)
        drafts.drop_messages(table, seat)
        # Time in a pause does not count towards a turn.
        first_opened = covers.first_opened if table.paused else {seat: table.now, **covers.first_opened}
        table.covers = replace(covers, opened={**covers.opened, command.key: seat}, first_opened=first_opened)
    keep_open(table, command.key)
    return None


def _mark_peek(table: Table, seat: str) -> None:
    state, peeks = table.match.state, table.match.peeks
    count = peeks[seat].count + 1 if seat in peeks else 1
    table.change_match(peeks={**peeks, seat: Peek(count, state.heading)})


def keep_open(table: Table, key: str) -> None:
    if key in table.covers.opened:
        timers.start(table, CoverLapses(key), LAPSE_SECONDS)


def cover(table: Table, command: Cover | CoverLapses) -> None:
    if isinstance(command, Cover):
        phone = table.require_phone(command.key)
        seat = turn_order.turn_on(table, phone) if table.paused else None
        if seat and seat == command.done and seat in table.covers.first_opened:
            turns.end_for_pause(table, [seat])
    opened = {key: seat for key, seat in table.covers.opened.items() if key != command.key}
    table.covers = replace(table.covers, opened=opened)


def follow(table: Table) -> None:
    """Covers every phone when it is about to change hands or be put down."""
    moment, covers = turn_order.moment(table), table.covers
    if moment != covers.moment:
        table.covers = Covers(moment)
        if table.paused and covers.moment == table.phase_id:
            _break_off_turns(table, covers)
    # A seat that has moved away must not be open if it ever comes back.
    phones, opened = table.party.phones, table.covers.opened
    kept = {key: seat for key, seat in opened.items() if key in phones and seat in phones[key].seats}
    if kept != opened:
        table.covers = replace(table.covers, opened=kept)


def _break_off_turns(table: Table, before: Covers) -> None:
    """A seat that is open within its least length starts again, or the pause would show how quick it was.

    One that has had that length is remembered, since its Done may be on its way.
    """
    begun, shown = before.first_opened, before.opened.values()
    turns.end_for_pause(table, [seat for seat in begun if seat not in shown])
    served = {seat: since for seat, since in begun.items() if not turns.least_left(table, since)}
    table.covers = replace(table.covers, first_opened=served)
