"""Takes the requests inside sealed messages to their handlers, and the answers back."""

import re
from urllib.parse import unquote

from werkzeug.exceptions import RequestEntityTooLarge

from engine.runtime.loop import Loop
from web.exchange.errors import error_reply
from web.exchange.guards import Guard
from web.exchange.handlers import Handlers
from web.exchange.reply import Reply
from web.exchange.request import MAX_BYTES, Request
from web.exchange.tasks import start_task
from web.sealed.session import Session

MAX_UNANSWERED_REQUESTS = 100
_REQUEST = re.compile(rb"(\d{1,9}) (GET|POST) (/api/[^ ?]*)\??([^ ]*) (.*)", re.DOTALL)


class Tunnel:
    def __init__(self, loop: Loop, guard: Guard, handlers: Handlers) -> None:
        self._loop, self._guard, self._handlers = loop, guard, handlers.without_streams()

    def carry_out(self, session: Session, lines: list[bytes]) -> None:
        """A page that sends nonsense, or too much at once, is hung up on."""
        parsed = [found for line in lines if (found := _REQUEST.fullmatch(line))]
        session.unanswered += len(parsed)
        if len(parsed) < len(lines) or session.unanswered + len(session.held) > MAX_UNANSWERED_REQUESTS:
            session.held.clear()
            session.end()
            return
        for number, method, path, query, body in (found.groups() for found in parsed):
            request = Request(session.caller, method.decode(), unquote(path), query, body)
            start_task(self._answer(session, int(number), request))

    async def _answer(self, session: Session, number: int, request: Request) -> None:
        try:
            reply = await self._reply(request)
        except Exception as error:
            reply = error_reply(error, request.caller.wording(self._loop.outcome.snapshot))
        assert isinstance(reply.body, bytes)
        session.unanswered -= 1
        session.answer(number, reply.status, reply.body, is_read=request.method == "GET")

    async def _reply(self, request: Request) -> Reply:
        route, arguments = self._handlers.find(request.method, request.path)
        self._guard.admit(request, route.rate)
        if len(request.body) > MAX_BYTES:
            raise RequestEntityTooLarge
        return await route.answer(request, arguments)
