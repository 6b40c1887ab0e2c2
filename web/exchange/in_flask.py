"""How one of Flask's views gets its request, and gives a reply."""

import flask

from web.exchange.reply import Reply
from web.exchange.request import Request

# Where the ASGI scope holds the request, as the door has read and admitted it.
SCOPE_KEY = "duskbox.request"


def current_request() -> Request:
    request: Request = flask.request.environ["asgi.scope"][SCOPE_KEY]
    return request


def response_of(reply: Reply) -> flask.Response:
    assert isinstance(reply.body, bytes), "A stream is served as plain ASGI."
    return flask.Response(reply.body, reply.status, reply.headers)
