"""The phones' handlers. Each serves the caller's own view or the public one, and nothing else."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated

from msgspec import Meta, structs
from werkzeug.exceptions import NotFound

from engine.runtime.loop import Loop
from engine.table.state import commands
from engine.views.emblems import emblem_names
from engine.views.guide import guide_view
from engine.views.models.answers import LogAnswer
from engine.views.snapshot import Snapshot
from engine.wording.languages import LANGUAGES
from web.exchange.asking import Asker
from web.exchange.guards import JOINS, READS
from web.exchange.handlers import Route, get, post
from web.exchange.identity import Caller
from web.exchange.reply import OK, Reply, json_reply, stream_reply
from web.exchange.request import Body, Request
from web.exchange.streams import Streams
from web.pages.words import page_words
from web.routes.codes import codes_for
from web.routes.history import history_routes
from web.routes.orders import ORDERS, SeatIdBody

# The routes whose answer is the table's own, by the last part of the path.
QUESTIONS: dict[str, Callable[[str], commands.Command]] = {
    "menu": commands.ReadMenu,
    "evenings": commands.ReadEvenings,
    "odds": commands.ReadOdds,
    "deck": commands.ReadDeck,
    "results": commands.ReadResults,
    "notes": commands.ReadNotes,
}


class JoinBody(Body, frozen=True):
    name: str
    another: bool = False


class LogQuery(Body, frozen=True):
    start: Annotated[int, Meta(ge=0)] = 0
    end: Annotated[int, Meta(ge=0)] | None = None


class Api:
    """What may take long to word or draw is a plain method, and so runs in a thread."""

    def __init__(self, loop: Loop, asker: Asker, streams: Streams) -> None:
        self._loop, self._ask, self._streams = loop, asker.ask, streams
        self._history = history_routes(loop, asker)

    def routes(self, *, with_wifi: bool) -> list[Route]:
        orders = [name for name in ORDERS if with_wifi or name != "wifi"]
        return [
            get("/api/view", self.view),
            get("/api/log", self.log),
            get("/api/guide/<game>", self.guide),
            get("/api/words/<language>", self.words),
            get("/api/emblems", self.emblems),
            get("/api/codes", self.codes),
            *(get(f"/api/{name}", partial(self.question, name)) for name in QUESTIONS),
            *self._history,
            post("/api/join", self.join, rate=JOINS),
            post("/api/claim", self.claim),
            *(post(f"/api/{name}", partial(self.order, name)) for name in orders),
            get("/api/events", self.events, for_stream=True),
            # Some proxies hold back the stream of a GET until it ends.
            post("/api/events", self.events, rate=READS, for_stream=True),
        ]

    async def view(self, request: Request) -> Reply:
        return self._view_for(request.caller, await self._heard_key(request.caller))

    async def events(self, request: Request) -> Reply:
        if request.method == "POST":
            request.read_body(Body)
        # EventSource cannot leave its cookies out, and a TV must never get a seat's view.
        if "public" in request.query:
            return stream_reply(self._streams.open("", None))
        key = await self._heard_key(request.caller)
        return stream_reply(self._streams.open(key, request.caller.wording(self._snapshot)))

    def log(self, request: Request) -> Reply:
        part, caller, snapshot = request.read_query(LogQuery), request.caller, self._snapshot
        if snapshot.for_strangers and snapshot.language_of(caller.key) is None:
            return json_reply({"log": []})
        lines = snapshot.log(caller.wording(snapshot), part.start, part.end)
        # A game may have a chat of its own in the log. Anyone can come by a link, so that is for seats alone.
        if caller.is_outside and snapshot.language_of(caller.key) is None:
            lines = [each for each in lines if each.spoken]
        return json_reply(LogAnswer(lines))

    def guide(self, request: Request, game: str) -> Reply:
        return json_reply(guide_view(self._snapshot, game, request.caller.wording(self._snapshot)))

    def words(self, request: Request, language: str) -> Reply:
        if language not in LANGUAGES:
            raise NotFound
        return json_reply(page_words(request.caller.wording_here(language, self._snapshot)))

    def emblems(self, request: Request) -> Reply:
        return json_reply(emblem_names(request.caller.wording(self._snapshot)))

    def codes(self, request: Request) -> Reply:
        return json_reply(codes_for(request.caller, self._snapshot))

    async def question(self, name: str, request: Request) -> Reply:
        return json_reply(await self._ask(QUESTIONS[name](request.caller.key)))

    async def join(self, request: Request) -> Reply:
        caller, body = request.caller, request.read_body(JoinBody)
        (new_key, cookie), language = caller.new_credential(), caller.asked_language(self._snapshot)
        if await self._ask(commands.Join(caller.key, body.name, new_key, language, body.another)):
            return self._view_for(caller, new_key, cookie)
        return self._view_for(caller, caller.key)

    async def claim(self, request: Request) -> Reply:
        caller, seat = request.caller, request.read_body(SeatIdBody).seat
        (new_key, cookie), language = caller.new_credential(), caller.asked_language(self._snapshot)
        if await self._ask(commands.Claim(caller.key, seat, new_key, caller.address, language)):
            return self._view_for(caller, new_key, cookie)
        return self._view_for(caller, caller.key)

    async def order(self, name: str, request: Request) -> Reply:
        shape, command = ORDERS[name]
        await self._ask(command(request.caller.key, **structs.asdict(request.read_body(shape))))
        return OK

    @property
    def _snapshot(self) -> Snapshot:
        return self._loop.outcome.snapshot

    async def _heard_key(self, caller: Caller) -> str:
        """The caller's key. The table is told if this is the first that it hears from that phone."""
        if caller.key in self._snapshot.unheard:
            await self._ask(commands.Seen(caller.key))
        return caller.key

    def _view_for(self, caller: Caller, key: str, headers: Mapping[str, str] = {}) -> Reply:
        view = self._snapshot.view(key, caller.wording(self._snapshot))
        return json_reply(view.json(time.monotonic()), headers=headers)
