"""What a shared phone shows to whoever holds it."""

from msgspec import Struct

from engine.table.queries import asking, lag, pending, sharing, turn_order
from engine.table.state.party import Peek, Phone
from engine.table.state.table import Table
from engine.views.models.phone import CoverView, PeekView
from engine.views.reader import Reader
from engine.views.seat import Situation
from engine.wording.lines import Line, line


class CoverKnowledge(Struct, frozen=True):
    turn: str | None
    host: bool
    hint: Line
    pins: list[str]
    peeks: dict[str, Peek]
    least_seconds: float | None
    flash: Line | None
    in_the_middle: bool


def cover_knowledge(table: Table, phone: Phone, now: Situation) -> CoverKnowledge:
    peeks = table.match.peeks if table.in_play else {}
    in_the_middle = sharing.lies_in_the_middle(table, phone)
    return CoverKnowledge(
        None if lag.is_question_unheard(table) else turn_order.turn_on(table, phone),
        now.host in phone.seats,
        Line("table.hint.eyes_shut_shared") if now.eyes_shut and in_the_middle else _hint(table, phone, now),
        [seat for seat in phone.seats if table.party.seats[seat].pin],
        {seat: peeks[seat] for seat in phone.seats if seat in peeks},
        turn_order.least_seconds(table) if turn_order.round_of(table, phone) and not now.is_waiting else None,
        asking.call_result(table, phone),
        in_the_middle,
    )


def _hint(table: Table, phone: Phone, now: Situation) -> Line:
    if table.paused:
        return Line(f"table.hint.{pending.why_paused(table)}")
    is_watching = table.in_play and not any(map(table.is_playing, phone.seats))
    return Line("table.hint.watching") if is_watching else now.hint


def cover_view(known: CoverKnowledge, reader: Reader) -> CoverView:
    peeks = [
        PeekView(seat, reader.text(line("table.peek", count=peek.count, last=peek.last)))
        for seat, peek in known.peeks.items()
    ]
    return CoverView(
        host=known.host,
        hint=reader.text(known.hint),
        pins=known.pins,
        peeks=peeks,
        least_seconds=known.least_seconds,
        flash=reader.optional(known.flash),
        in_the_middle=known.in_the_middle,
    )
