"""The phones' routes. Each serves the caller's own view or the public one, and nothing else."""

import time
from typing import Annotated

from flask import Blueprint, Response, abort, request
from msgspec import Meta, structs

from engine.runtime.loop import Loop
from engine.table import commands
from engine.views.guide import guide_view
from engine.wording.languages import LANGUAGES
from web.asking import Asker
from web.bodies import Body, json_response, read_body, read_query
from web.identity import (
    asked_language,
    caller_key,
    hand_over,
    is_outside,
    is_sealed,
    language_of,
    new_credential,
    wording_at_this_door,
)
from web.page_words import page_words
from web.streams import Streams


class JoinBody(Body, frozen=True):
    name: str
    another: bool = False


class OpenBody(Body, frozen=True):
    seat: str
    pin: str | None = None
    in_turn: bool = False


class CoverBody(Body, frozen=True):
    done: str | None = None


class SeatIdBody(Body, frozen=True):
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
    pin: str | None = None
    language: str | None = None


class DeckBody(Body, frozen=True, forbid_unknown_fields=True):
    card: str | None = None
    count: int = 0
    counts: dict[str, int] | None = None
    kept: str | None = None


class KeptDeckBody(Body, frozen=True):
    name: str
    keep: bool = True


class EveningBody(Body, frozen=True):
    carry_on: bool


class MenuBody(Body, frozen=True):
    item: str


class ChatBody(Body, frozen=True):
    text: str


class AllowBody(Body, frozen=True):
    request: int | None = None


class WifiBody(Body, frozen=True):
    name: str
    password: str = ""


class LogQuery(Body, frozen=True):
    start: Annotated[int, Meta(ge=0)] = 0
    end: Annotated[int, Meta(ge=0)] | None = None


# Routes whose body is the command's fields, and whose answer is only yes or no.
_ORDERS: dict[str, tuple[type[Body], type[commands.FromPhone]]] = {
    "act": (ActBody, commands.Act),
    "setup": (SetupBody, commands.Setup),
    "seat": (SeatBody, commands.ChangeSeat),
    "open": (OpenBody, commands.OpenSeat),
    "keep_open": (Body, commands.KeepOpen),
    "cover": (CoverBody, commands.Cover),
    "skip": (SeatIdBody, commands.SkipTurn),
    "leave": (Body, commands.LeaveSeat),
    "refuse": (Body, commands.RefuseRequest),
    "deck": (DeckBody, commands.ChangeDeck),
    "decks": (KeptDeckBody, commands.KeepDeck),
    "allow": (AllowBody, commands.AllowRequest),
    "chat": (ChatBody, commands.Chat),
    "evening": (EveningBody, commands.ChooseEvening),
    "menu": (MenuBody, commands.ChooseItem),
    "wifi": (WifiBody, commands.AskWifi),
}


class Api:
    """The log and the guide may take long to word, so they are plain methods, which run in a thread."""

    def __init__(self, loop: Loop, asker: Asker, streams: Streams) -> None:
        self._loop, self._ask, self._streams = loop, asker.ask, streams

    def blueprint(self, *, with_wifi: bool = True) -> Blueprint:
        routes = Blueprint("api", __name__, url_prefix="/api")
        for reader in (
            self.view,
            self.events,
            self.menu,
            self.odds,
            self.deck,
            self.results,
            self.notes,
            self.log,
        ):
            routes.get(f"/{reader.__name__}")(reader)
        routes.get("/guide/<game>")(self.guide)
        routes.get("/words/<language>")(self.words)
        # Some proxies hold back the stream of a GET until it ends.
        routes.post("/events")(self.events)
        routes.post("/join")(self.join)
        routes.post("/claim")(self.claim)
        orders = (name for name in _ORDERS if with_wifi or name != "wifi")
        routes.post(f"/<any({','.join(orders)}):name>")(self.order)
        return routes

    async def view(self) -> Response:
        return self._view_for(await self._heard_key())

    async def events(self) -> Response:
        if is_sealed():
            abort(404)
        if request.method == "POST":
            read_body(Body)
        # EventSource cannot leave its cookies out, and a TV must never get a seat's view.
        if "public" in request.args:
            return self._streams.open("", None)
        return self._streams.open(await self._heard_key(), self._language())

    async def menu(self) -> Response:
        return json_response(await self._ask(commands.ReadMenu(caller_key())))

    async def odds(self) -> Response:
        return json_response(await self._ask(commands.ReadOdds(caller_key())))

    async def deck(self) -> Response:
        return json_response(await self._ask(commands.ReadDeck(caller_key())))

    async def results(self) -> Response:
        return json_response(await self._ask(commands.ReadResults(caller_key())))

    async def notes(self) -> Response:
        return json_response(await self._ask(commands.ReadNotes(caller_key())))

    def log(self) -> Response:
        part, snapshot = read_query(LogQuery), self._loop.outcome.snapshot
        lines = snapshot.log(self._language(), part.start, part.end)
        # A game may have a chat of its own in the log. Anyone can come by a link, so that is for seats alone.
        if is_outside() and snapshot.language_of(caller_key()) is None:
            lines = [each for each in lines if each.spoken]
        return json_response({"log": lines})

    def guide(self, game: str) -> Response:
        return json_response(guide_view(self._loop.outcome.snapshot, game, self._language()))

    def words(self, language: str) -> Response:
        if language not in LANGUAGES:
            abort(404)
        return json_response(page_words(wording_at_this_door(language)))

    async def join(self) -> Response:
        key, (new_key, token), body = caller_key(), new_credential(), read_body(JoinBody)
        if await self._ask(commands.Join(key, body.name, new_key, self._asked_language(), body.another)):
            return hand_over(self._view_for(new_key), token)
        return self._view_for(key)

    async def claim(self) -> Response:
        (new_key, token), seat, address = new_credential(), read_body(SeatIdBody).seat, request.remote_addr
        if await self._ask(
            commands.Claim(caller_key(), seat, new_key, address or "", self._asked_language())
        ):
            return hand_over(self._view_for(new_key), token)
        return self._view_for(caller_key())

    async def order(self, name: str) -> Response:
        shape, command = _ORDERS[name]
        await self._ask(command(caller_key(), **structs.asdict(read_body(shape))))
        return json_response(b'{"ok":true}')

    async def _heard_key(self) -> str:
        """The caller's key. The table is told if this is the first that it hears from that phone."""
        key = caller_key()
        if key in self._loop.outcome.snapshot.unheard:
            await self._ask(commands.Seen(key))
        return key

    def _language(self) -> str:
        return language_of(request, self._loop.outcome.snapshot)

    def _asked_language(self) -> str:
        return asked_language(request, self._loop.outcome.snapshot)

    def _view_for(self, key: str) -> Response:
        return json_response(self._loop.outcome.snapshot.view(key, self._language()).json(time.monotonic()))
