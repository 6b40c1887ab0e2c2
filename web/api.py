"""The phones' routes. Each serves the caller's own view or the public one, and nothing else."""

import time

from flask import Blueprint, Response, request
from msgspec import structs

from engine.runtime.loop import Loop
from engine.table import commands
from engine.views.guide import guide
from web.bodies import Body, json_response, read_body
from web.identity import caller_key, hand_over, key_of, new_token
from web.streams import Streams


class JoinBody(Body, frozen=True):
    name: str


class ClaimBody(Body, frozen=True):
    seat: str


class ActBody(Body, frozen=True):
    prompt: str
    choice: str | None = None
    text: str | None = None


class SetupBody(Body, frozen=True):
    game: str
    settings: dict[str, object] = {}


class SeatBody(Body, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    say_as: str | None = None
    sitting_out: bool | None = None


class MenuBody(Body, frozen=True):
    item: str


class WifiBody(Body, frozen=True):
    name: str
    password: str = ""


# Routes whose body is the command's fields, and whose answer is only yes or no.
_ORDERS: dict[str, tuple[type[Body], type[commands.FromPhone]]] = {
    "act": (ActBody, commands.Act),
    "setup": (SetupBody, commands.Setup),
    "seat": (SeatBody, commands.ChangeSeat),
    "leave": (Body, commands.LeaveSeat),
    "refuse": (Body, commands.RefuseRequest),
    "menu": (MenuBody, commands.ChooseItem),
    "wifi": (WifiBody, commands.AskWifi),
}


class Api:
    def __init__(self, loop: Loop, streams: Streams) -> None:
        self._loop, self._streams = loop, streams

    def blueprint(self) -> Blueprint:
        routes = Blueprint("api", __name__, url_prefix="/api")
        for reader in (self.view, self.events, self.menu, self.odds, self.log):
            routes.get(f"/{reader.__name__}")(reader)
        routes.get("/guide/<game>")(self.guide)
        # Some proxies hold back the stream of a GET until it ends.
        routes.post("/events")(self.events)
        routes.post("/join")(self.join)
        routes.post("/claim")(self.claim)
        routes.post(f"/<any({','.join(_ORDERS)}):name>")(self.order)
        return routes

    def view(self) -> Response:
        return self._view_for(self._heard_key())

    def events(self) -> Response:
        if request.method == "POST":
            read_body(Body)
        hung_up = request.environ.get("waitress.client_disconnected", lambda: False)
        # EventSource cannot leave its cookies out, and a TV must never get a seat's view.
        key = "" if "public" in request.args else self._heard_key()
        messages, release = self._streams.open(key, hung_up)
        response = Response(messages, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
        response.call_on_close(release)
        return response

    def menu(self) -> Response:
        return json_response(self._loop.ask(commands.ReadMenu(caller_key())))

    def odds(self) -> Response:
        return json_response(self._loop.ask(commands.ReadOdds(caller_key())))

    def log(self) -> Response:
        return json_response({"log": self._loop.outcome.snapshot.log()})

    def guide(self, game: str) -> Response:
        return json_response(guide(game))

    def join(self) -> Response:
        key, token = caller_key(), new_token()
        if self._loop.ask(commands.Join(key, read_body(JoinBody).name, key_of(token))):
            return hand_over(self._view_for(key_of(token)), token)
        return self._view_for(key)

    def claim(self) -> Response:
        token = new_token()
        self._loop.ask(
            commands.Claim(caller_key(), read_body(ClaimBody).seat, key_of(token), request.remote_addr or "")
        )
        return hand_over(self._view_for(key_of(token)), token)

    def order(self, name: str) -> Response:
        shape, command = _ORDERS[name]
        self._loop.ask(command(caller_key(), **structs.asdict(read_body(shape))))
        return json_response(b'{"ok":true}')

    def _heard_key(self) -> str:
        key = caller_key()
        if key in self._loop.outcome.snapshot.unheard:
            self._loop.ask(commands.Seen(key))
        return key

    def _view_for(self, key: str) -> Response:
        return json_response(self._loop.outcome.snapshot.view(key).json(time.monotonic()))
