"""Whatever would let one player hurt another is announced, and waits for Next to be held."""

from msgspec import structs

from engine.rules import play
from engine.rules.refusals import Invalid, Refusal
from engine.table import machine, timers
from engine.table.commands import AskWifi, Claim, LeaveSeat, RefuseRequest, RequestLapses
from engine.table.controls import box_menu
from engine.table.match import narration, running
from engine.table.orders import JoinWifi
from engine.table.parts import Request
from engine.table.rates import Rate
from engine.table.seats import phones, seating
from engine.table.seats.names import tidy
from engine.table.table import Table
from engine.wording.lines import Line, line

ASKING = Rate("asking", burst=4, seconds=60)
LAPSE_SECONDS = 45


def ask(table: Table, request: Request, asker: str | None = None) -> None:
    """A request made on the box itself has no asker, and goes before any other."""
    pending = table.request
    if asker is not None:
        if pending and structs.replace(pending, announced=False) == request:
            return
        if pending:
            raise Refusal("table.refuse.request_pending")
        table.spend(ASKING, asker)
    table.request = request


def claim(table: Table, command: Claim) -> None:
    if seated := table.open_seat(command.key):
        raise Refusal("table.refuse.already_seated", name=seated.name)
    seat = table.party.seats.get(command.seat)
    if seat is None:
        raise Invalid("table.refuse.no_such_seat")
    if seat.is_bot:
        raise Refusal("table.refuse.bot_seat")
    ask(table, Request("takeover", seat.id, command.new_key, command.language), command.address)


def leave(table: Table, command: LeaveSeat) -> None:
    seat = table.require_seat(command.key)
    remove(table, seat.id, asker=seat.id)


def remove(table: Table, seat: str, asker: str | None) -> None:
    if table.is_playing(seat):
        ask(table, Request("removal", seat), asker)
    else:
        seating.drop_seat(table, seat)


def ask_wifi(table: Table, command: AskWifi) -> None:
    host = table.require_host(command.key)
    table.require_lobby()
    if not table.link.switchable:
        raise Refusal("table.refuse.no_wifi")
    printable = (command.name + command.password).isprintable()
    if (
        not printable
        or not 1 <= len(command.name.encode()) <= 32
        or len(command.password) not in (0, *range(8, 64))
    ):
        raise Invalid("table.refuse.bad_wifi")
    ask(table, Request("wifi", wifi=JoinWifi(command.name, command.password)), host.id)


def refuse(table: Table, command: RefuseRequest) -> None:
    """The seat in question may say no, and so may the host."""
    seat, request = table.require_seat(command.key), shown(table)
    if request is None or seat.id not in (request.seat, table.host):
        raise Refusal("table.refuse.no_request")
    drop(table)
    narration.chat(table, line("table.say.request_refused", player=seat.id))


def lapse(table: Table, _: RequestLapses) -> None:
    if shown(table):
        drop(table)


def shown(table: Table) -> Request | None:
    request = table.request
    return request if request and request.announced else None


def question(request: Request) -> Line:
    network = tidy(request.wifi.name) if request.wifi else ""
    return line(f"table.request.{request.kind}", player=request.seat, network=network)


def follow(table: Table) -> None:
    """After each command: drops a request that no longer applies, and announces one that waits."""
    request = table.request
    if request is None:
        return
    if not _applies(table, request):
        drop(table)
    elif table.eyes_shut:
        # Nobody could object to it now, so it is announced again at dawn.
        table.request = structs.replace(request, announced=False)
    elif not request.announced:
        table.request = structs.replace(request, announced=True)
        box_menu.close(table)
        narration.say(table, line(f"table.say.request_{request.kind}", player=request.seat))
        timers.start(table, RequestLapses(), LAPSE_SECONDS)


def _applies(table: Table, request: Request) -> bool:
    if request.seat and request.seat not in table.party.seats:
        return False
    return request.kind == "takeover" or table.in_lobby == (request.kind == "wifi")


def drop(table: Table) -> None:
    table.request = None


def grant(table: Table, request: Request) -> None:
    drop(table)
    if request.kind == "takeover":
        phones.put_on_phone(table, request.seat, request.new_key, request.language)
        narration.say(table, line("table.say.taken_over", player=request.seat), cue="join")
    elif request.kind == "removal":
        narration.say(table, line("table.say.removed", player=request.seat))
        if table.is_playing(request.seat):
            running.step(table, play.Leave(request.seat))
        seating.drop_seat(table, request.seat)
    elif request.wifi:
        machine.order(table, request.wifi)
    else:
        running.return_to_lobby(table, Line("table.say.ended"))
