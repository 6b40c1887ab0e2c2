"""With nobody in the room to hold Next, most of the other connected players grant a request.

At any table, it takes all of them to overrule a remote guest who vetoes their own removal.
"""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from engine.rules.refusals import Refusal
from engine.table import timers
from engine.table.commands import AllowRequest, VetoLapses
from engine.table.controls import requests
from engine.table.parts import Consent, Request
from engine.table.remote import call, connections, guests
from engine.table.table import Table

VETO_SECONDS = 10


class Count(Struct, frozen=True):
    voters: tuple[str, ...]
    agreed: tuple[str, ...]
    needed: int


def count(table: Table) -> Count | None:
    """How the request that is on show stands, if it is for the players to grant."""
    request = requests.shown(table)
    if request is None or request.kind == "wifi" or not (request.vetoed or guests.is_room_empty(table)):
        return None
    voters = _voters(table, request)
    agreed = tuple(seat for seat in voters if seat in _consent(table, request).agreed)
    if request.vetoed:
        return Count(voters, agreed, len(voters))
    # A lone player may end their own game, but nobody gets another's card for want of a witness.
    is_unopposed = not voters and request.kind != "takeover" and request.key in table.party.phones
    return Count(voters, agreed, 0 if is_unopposed else len(voters) // 2 + 1)


def _voters(table: Table, request: Request) -> tuple[str, ...]:
    """In a game only its players vote, since anyone with the link could seat a crowd of watchers."""
    # Whoever has vetoed holds all of that phone's seats.
    keys = (request.key, table.key_of(request.seat) if request.vetoed else None)
    involved = [seat for key, phone in table.party.phones.items() if key in keys for seat in phone.seats]
    others = (seat for seat in connections.connected_seats(table) if seat not in (request.seat, *involved))
    voters = tuple(seat for seat in others if table.is_playing(seat) or not table.in_play)
    is_anyone_at_the_box = not (guests.is_room_empty(table) and request.key)
    return (*voters, call.ROOM) if request.vetoed and is_anyone_at_the_box else voters


def _consent(table: Table, request: Request) -> Consent:
    """A request that is announced again starts afresh."""
    return table.consent if table.consent.line == request.line else Consent(request.line)


def allow(table: Table, command: AllowRequest) -> None:
    """One tap stands for all of a shared phone's seats."""
    phone, request, standing = table.require_phone(command.key), requests.shown(table), count(table)
    if not request or command.request not in (None, request.line):
        raise Refusal("online.refuse.no_request")
    if not (standing and guests.is_remote(command.key)):
        raise Refusal("online.refuse.granted_in_the_room")
    if not (own := set(phone.seats).intersection(standing.voters)):
        raise Refusal("online.refuse.not_a_voter")
    _agree(table, request, own)


def on_hold(table: Table, request: Request) -> Callable[[], None] | None:
    """What holding Next does. After a veto it speaks only for the room."""
    if not request.vetoed:
        return partial(requests.grant, table, request)
    standing = count(table)
    is_awaited = standing and call.ROOM in set(standing.voters).difference(standing.agreed)
    return partial(_agree, table, request, {call.ROOM}) if is_awaited else None


def _agree(table: Table, request: Request, voters: set[str]) -> None:
    consent = _consent(table, request)
    table.consent = Consent(request.line, consent.agreed | voters, consent.veto_until)


def start_veto(table: Table) -> None:
    """After each command. The time for a veto starts once the narrator has announced the request."""
    request = table.request
    if (
        request
        and request.heard
        and count(table)
        and (consent := _consent(table, request)).veto_until is None
    ):
        table.consent = Consent(request.line, consent.agreed, table.now + VETO_SECONDS)
        timers.start(table, VetoLapses(), VETO_SECONDS)


def grant_if_due(table: Table) -> None:
    request, standing = table.request, count(table)
    if not (request and standing) or table.eyes_shut:
        return
    veto_until = _consent(table, request).veto_until
    is_ripe = veto_until is not None and (request.vetoed or table.now >= veto_until)
    if is_ripe and len(standing.agreed) >= standing.needed:
        requests.grant(table, request)
