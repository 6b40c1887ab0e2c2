"""How one of Flask's views gets its request, and gives a reply."""

from collections.abc import Coroutine
from typing import Any, NoReturn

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


class AnswerLater(BaseException):
    """It is no error, so it passes Flask's error handlers, and no response is made only to be thrown away."""

    def __init__(self, replying: Coroutine[Any, Any, Reply]) -> None:
        self.replying = replying


def current_request() -> Request:
    visit: Visit = flask.request.environ["asgi.scope"][SCOPE_KEY]
    return visit.request


def response_of(reply: Reply) -> flask.Response:
    assert isinstance(reply.body, bytes), "A stream is served as plain ASGI."
    return flask.Response(reply.body, reply.status, reply.headers)


def answer_later(replying: Coroutine[Any, Any, Reply]) -> NoReturn:
    """Gives the view's thread back. The door runs this on the event loop, and sends its reply.

    So a slow disk holds up no page, and any number of votes can wait for the same commit.
    """
    raise AnswerLater(replying)
