"""Some proxies hold a stream back until it ends. A page behind one fetches the stream piece by piece."""

import asyncio
import secrets
from contextlib import suppress

from flask import Blueprint, Response, request

from engine.rules.refusals import Refusal
from web.bodies import Body, json_response, read_body
from web.limits import MAX_UNREAD_BYTES
from web.sealed.tunnel import start_task
from web.streams import EventStream

# A request for more waits this long for some, and a stream that nobody asks for so long is ended.
WAIT_SECONDS = 5
ABANDONED_SECONDS = 12


class _Parked:
    def __init__(self, stream: EventStream) -> None:
        self._stream = stream
        self._unread = bytearray()
        self._has_news = asyncio.Event()
        self.ended = False
        start_task(self._gather())

    async def _gather(self) -> None:
        async for message in self._stream.messages:
            self._unread += message
            self._has_news.set()
            if len(self._unread) > MAX_UNREAD_BYTES:
                break
        self.end()

    def end(self) -> None:
        if not self.ended:
            self.ended = True
            self._has_news.set()
            self._stream.close()

    async def take(self) -> bytes | None:
        """None once all of it has been read."""
        if not self.ended:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), WAIT_SECONDS)
        self._has_news.clear()
        unread, self._unread = bytes(self._unread), bytearray()
        return None if self.ended and not unread else unread


def polling() -> Blueprint:
    routes = Blueprint("polling", __name__)
    parked: dict[str, _Parked] = {}
    expiries: dict[str, asyncio.TimerHandle] = {}

    def forget(name: str) -> None:
        del expiries[name]
        parked.pop(name).end()

    def keep(name: str) -> None:
        if name in expiries:
            expiries[name].cancel()
        expiries[name] = asyncio.get_running_loop().call_later(ABANDONED_SECONDS, forget, name)

    @routes.after_app_request
    def park(response: Response) -> Response:
        if not (isinstance(response, EventStream) and "polled" in request.args):
            return response
        name = secrets.token_urlsafe(24)
        parked[name] = _Parked(response)
        keep(name)
        answer = json_response({"poll": f"/poll/{name}"})
        answer.headers.setlist("Set-Cookie", response.headers.getlist("Set-Cookie"))
        return answer

    @routes.post("/poll/<name>")
    async def more(name: str) -> Response:
        read_body(Body)
        if name in parked:
            keep(name)
            if (piece := await parked[name].take()) is not None:
                return Response(piece, mimetype="text/plain")
        raise Refusal("online.refuse.no_stream")

    return routes
