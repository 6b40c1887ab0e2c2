"""With nobody in the room to hold Next, most of the other connected players grant a request.

At any table, it takes all of them to overrule a remote guest who vetoes their own removal.
"""

from collections.abc import Callable
from functools import partial

from engine.rules.refusals import Refusal
from engine.table.flows import requests
from engine.table.queries import call, guests, past_evenings, pending
from engine.table.state import timers
from engine.table.state.commands import AllowRequest, VetoLapses
from engine.table.state.parts import Consent, Request
from engine.table.state.table import Table

VETO_SECONDS = 10


def allow(table: Table, command: AllowRequest) -> None:
    """One tap stands for all of a shared phone's seats."""
    request, standing = pending.shown(table), pending.count(table)
    wanted = request and past_evenings.asked_for(table, request)
    phone = (wanted and wanted.party.phones.get(command.key)) or table.require_phone(command.key)
    if not request or command.request not in (None, request.line):
        raise Refusal("online.refuse.no_request")
    if not (standing and guests.is_remote(command.key)):
        raise Refusal("online.refuse.granted_in_the_room")
    if not (own := set(phone.seats).intersection(standing.voters)):
        raise Refusal("online.refuse.not_a_voter")
    if wanted:
        requests.back(table, command.key)
    else:
        _agree(table, request, own)


def on_hold(table: Table, request: Request) -> Callable[[], None] | None:
    """What holding Next does. After a veto it speaks only for the room."""
    if not request.vetoed:
        return partial(requests.grant, table, request)
    standing = pending.count(table)
    is_awaited = standing and call.ROOM in set(standing.voters).difference(standing.agreed)
    return partial(_agree, table, request, {call.ROOM}) if is_awaited else None


def _agree(table: Table, request: Request, voters: set[str]) -> None:
    consent = pending.consent_to(table, request)
    table.consent = Consent(request.line, consent.agreed | voters, consent.veto_until)


def follow(table: Table) -> None:
    """The time for a veto starts once the request has been heard. When that is over, consent grants it."""
    request, standing = table.request, pending.count(table)
    if not (request and request.heard and standing) or table.eyes_shut:
        return
    consent = pending.consent_to(table, request)
    can_be_vetoed = not request.vetoed and request.kind != "carry_on"
    if consent.veto_until is None:
        table.consent = Consent(request.line, consent.agreed, table.now + VETO_SECONDS)
        timers.start(table, VetoLapses(), VETO_SECONDS)
    elif len(standing.agreed) >= standing.needed and (not can_be_vetoed or table.now >= consent.veto_until):
        requests.grant(table, request)
