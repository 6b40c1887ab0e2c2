"""Some proxies hold a stream back until it ends. A page behind one fetches the stream piece by piece."""

import asyncio
import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from engine.rules.refusals import Refusal
from web.exchange.handlers import Route, post
from web.exchange.reply import Reply, json_reply
from web.exchange.request import Body, Request
from web.exchange.streams import Stream

# A request for more waits this long for some, and a stream that nobody asks for so long is ended.
WAIT_SECONDS = 5
ABANDONED_SECONDS = 12


class Polling:
    def __init__(self) -> None:
        self._parked: dict[str, Stream] = {}
        self._expiries: dict[str, asyncio.TimerHandle] = {}

    def added_to(self, routes: Iterable[Route]) -> list[Route]:
        """The same routes, of which each that opens a stream takes `?polled`."""
        offering = [self._offering(route) if route.for_stream else route for route in routes]
        return [*offering, post("/poll/<name>", self._more, for_stream=True)]

    def _offering(self, route: Route) -> Route:
        async def handler(request: Request, **arguments: str) -> Reply:
            reply = await route.answer(request, arguments)
            if not (isinstance(reply.body, Stream) and "polled" in request.query):
                return reply
            name = secrets.token_urlsafe(24)
            self._parked[name] = reply.body
            self._keep(name)
            cookie = {header: value for header, value in reply.headers.items() if header == "Set-Cookie"}
            return json_reply({"poll": f"/poll/{name}"}, headers=cookie)

        return replace(route, handler=handler)

    async def _more(self, request: Request, name: str) -> Reply:
        request.read_body(Body)
        if stream := self._parked.get(name):
            self._keep(name)
            try:
                async with asyncio.timeout(WAIT_SECONDS):
                    piece = await stream.take()
            except TimeoutError:
                piece = b""
            if piece or not stream.ended:
                return Reply(piece, headers={"Content-Type": "text/plain; charset=utf-8"})
        raise Refusal("online.refuse.no_stream")

    def _keep(self, name: str) -> None:
        if name in self._expiries:
            self._expiries[name].cancel()
        self._expiries[name] = asyncio.get_running_loop().call_later(ABANDONED_SECONDS, self._forget, name)

    def _forget(self, name: str) -> None:
        del self._expiries[name]
        self._parked.pop(name).close()
