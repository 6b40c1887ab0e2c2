"""Stands in front of the outside door's app. A stranger is turned away here, and reaches no route."""

import hmac
import secrets
import time

from flask import Request, Response

from engine.runtime.loop import Loop
from engine.table.rates import Allowances, Rate
from engine.views.remote import Outside
from engine.wording.lines import Line
from engine.wording.translator import translator
from web.asgi import FlaskOnAsgi, Message, Receive, Send, header_variables
from web.bodies import json_response
from web.guards import add_headers
from web.identity import LIFETIME_SECONDS, VISITOR, caller_token, cookie_of, key_of, language_of

INVITATION_COOKIE = "duskbox_invitation"
# For all the browsers that have no seat together, since anyone with the link can pose as many.
UNSEATED = Rate("unseated", burst=1000, seconds=1 / 100)


class Gate:
    def __init__(self, app: FlaskOnAsgi, loop: Loop) -> None:
        self._app, self._loop = app, loop
        self._allowances: Allowances = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        outside, caller = self._loop.outcome.snapshot.outside, Request(header_variables(scope["headers"]))
        visitor, path = _visitor(caller, outside), scope["path"]
        if path.startswith("/i/") and _is_token(path.split("/")[2], outside):
            await _answer(scope, receive, send, _admission(outside, is_for_room=path.endswith("/table")))
        elif not visitor:
            await _answer(scope, receive, send, self._refusal(caller, path, 403, Line("online.not_invited")))
        elif path.startswith("/i/"):
            await _answer(scope, receive, send, _redirection("/"))
        elif visitor in outside.cookies or UNSEATED.spend(self._allowances, "", time.monotonic()):
            await self._app(_from_visitor(scope, visitor, outside), receive, send)
        else:
            await _answer(
                scope, receive, send, self._refusal(caller, path, 429, Line("table.refuse.too_fast"))
            )

    def _refusal(self, caller: Request, path: str, status: int, reason: Line) -> Response:
        sentence = translator(language_of(caller, self._loop.outcome.snapshot)).text(reason)
        if path.startswith("/api/"):
            return json_response({"error": sentence}, status)
        return Response(sentence, status, mimetype="text/plain")


def _visitor(caller: Request, outside: Outside) -> str:
    """A name for this browser, since all come from the proxy's address. Empty for a stranger."""
    if (cookie := key_of(caller_token(caller))) in outside.cookies:
        return cookie
    token, _, own = cookie_of(caller, INVITATION_COOKIE).partition(".")
    return f"invited {own[:16]}" if _is_token(token, outside) else ""


def _is_token(given: str, outside: Outside) -> bool:
    return bool(outside.token) and hmac.compare_digest(given.encode(errors="replace"), outside.token.encode())


def _admission(outside: Outside, *, is_for_room: bool) -> Response:
    response, value = (
        _redirection("/table" if is_for_room else "/"),
        f"{outside.token}.{secrets.token_hex(8)}",
    )
    # The link is opened from a chat or a mail, and a strict cookie would not follow the redirection.
    response.set_cookie(
        INVITATION_COOKIE, value, LIFETIME_SECONDS, secure=True, httponly=True, samesite="Lax"
    )
    return response


def _redirection(path: str) -> Response:
    return Response(status=303, headers={"Location": path, "Content-Length": "0"})


def _from_visitor(scope: Message, visitor: str, outside: Outside) -> Message:
    """A proxy may rewrite Host. So the page's own origin is checked here, and the app refuses any other."""
    headers = [header for header in scope["headers"] if header != (b"origin", outside.address.encode())]
    return scope | {"client": (VISITOR + visitor, 0), "headers": headers}


async def _answer(scope: Message, receive: Receive, send: Send, response: Response) -> None:
    async def respond(_: object) -> Response:
        return add_headers(response)

    await FlaskOnAsgi.serve(scope, receive, send, respond)
