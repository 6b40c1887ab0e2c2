"""How one of Flask's views gets its request, and gives a reply."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any

import flask
from msgspec import Struct

from web.exchange.reply import Reply
from web.exchange.request import Request

SCOPE_KEY = "duskbox.visit"


class Visit(Struct):
    """One request's way through Flask. The ASGI scope holds it."""

    app: flask.Flask
    # As the door has read and admitted it.
    request: Request
    event_loop: asyncio.AbstractEventLoop
    # If the view sets this, the door sends it in place of the view's response.
    later: "Future[Reply] | None" = None


def current_request() -> Request:
    return _visit().request


def response_of(reply: Reply) -> flask.Response:
    assert isinstance(reply.body, bytes), "A stream is served as plain ASGI."
    return flask.Response(reply.body, reply.status, reply.headers)


def answer_later(replying: Coroutine[Any, Any, Reply]) -> flask.Response:
    """Runs it on the event loop, and gives the view's thread back.

    So a slow disk holds up no page, and any number of votes can wait for the same commit.
    """
    visit = _visit()
    visit.later = asyncio.run_coroutine_threadsafe(replying, visit.event_loop)
    return flask.Response(status=204)


def _visit() -> Visit:
    visit: Visit = flask.request.environ["asgi.scope"][SCOPE_KEY]
    return visit
