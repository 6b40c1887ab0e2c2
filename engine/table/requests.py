"""Whatever would let one player hurt another is announced, and waits for Next to be held."""

from msgspec import structs

from engine.rules import play
from engine.rules.refusals import Invalid, Refusal
from engine.table import narration, running, seating
from engine.table.commands import AskWifi, Claim, LeaveSeat, RefuseRequest, RequestLapses
from engine.table.live import Request
from engine.table.names import tidy
from engine.table.orders import JoinWifi
from engine.table.rates import Rate
from engine.table.table import Table
from engine.wording.lines import Line, line

ASKING = Rate("asking", burst=4, seconds=60)
LAPSE_SECONDS = 45


def ask(table: Table, request: Request, asker: str | None = None) -> None:
    """A request made on the box itself has no asker, and goes before any other."""
    pending = table.live.request
    if asker is not None:
        if pending and structs.replace(pending, announced=False) == request:
            return
        if pending:
            raise Refusal("table.refuse.request_pending")
        table.spend(ASKING, asker)
    table.live.request = request


def claim(table: Table, command: Claim) -> None:
    if seated := table.find_seat(command.key):
        raise Refusal("table.refuse.already_seated", name=seated.name)
    seat = table.party.seats.get(command.seat)
    if seat is None:
        raise Invalid("table.refuse.no_such_seat")
    if seat.is_bot:
        raise Refusal("table.refuse.bot_seat")
    ask(table, Request("takeover", seat.id, command.new_key), command.address)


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
    if not table.live.link.switchable:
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
    table.live.request = None
    narration.chat(table, line("table.say.request_refused", player=seat.id))


def lapse(table: Table, _: RequestLapses) -> None:
    if shown(table):
        table.live.request = None


def shown(table: Table) -> Request | None:
    request = table.live.request
    return request if request and request.announced else None


def question(request: Request) -> Line:
    network = tidy(request.wifi.name) if request.wifi else ""
    return line(f"table.request.{request.kind}", player=request.seat, network=network)


def announce(table: Table) -> None:
    """A request that night overtakes is put again at dawn: with eyes shut, nobody could object to it."""
    live = table.live
    if live.request is None or live.request.announced != table.eyes_shut:
        return
    live.request = structs.replace(live.request, announced=not table.eyes_shut)
    if live.request.announced:
        live.menu = ()
        narration.say(table, line(f"table.say.request_{live.request.kind}", player=live.request.seat))
        live.timers[RequestLapses()] = table.now + LAPSE_SECONDS


def grant(table: Table, request: Request) -> None:
    table.live.request = None
    if request.kind == "takeover":
        table.change_seat(request.seat, key=request.new_key)
        seating.welcome_back(table, request.seat)
        narration.say(table, line("table.say.taken_over", player=request.seat), cue="join")
    elif request.kind == "removal":
        narration.say(table, line("table.say.removed", player=request.seat))
        if table.is_playing(request.seat):
            running.step(table, play.Leave(request.seat))
        seating.drop_seat(table, request.seat)
    elif request.wifi:
        table.live.orders.append(request.wifi)
    else:
        running.return_to_lobby(table, Line("table.say.ended"))
