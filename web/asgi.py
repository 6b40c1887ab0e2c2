"""Serves a Flask app from the event loop.

A view that is a coroutine runs on the loop itself, so waiting for a commit or holding a stream open takes
no thread. Any other view may block, and runs in the loop's pool of threads.
"""

import asyncio
import io
import logging
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from inspect import iscoroutinefunction
from typing import Any
from urllib.parse import unquote_to_bytes

from flask import Flask, Response, request
from flask.typing import ResponseReturnValue

from web.limits import Headers, Limited
from web.streams import EventStream

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

log = logging.getLogger(__name__)


class FlaskOnAsgi:
    def __init__(self, app: Flask) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await self.serve(scope, receive, send, partial(respond, self._app))

    @staticmethod
    async def serve(
        scope: Message, receive: Receive, send: Send, answer: Callable[[Message], Awaitable[Response]]
    ) -> None:
        connection: Limited = scope["state"]["connection"]
        body = await _whole_body(receive)
        if body is None or not connection.takes_output():
            return
        environ = _environ(scope, body)
        try:
            with closing(await answer(environ)) as response:
                await _send_response(response, environ, connection, send)
        except Exception:
            log.exception("A response could not be sent.")
            connection.hang_up()
        connection.note_answer()


async def respond(app: Flask, environ: dict[str, Any]) -> Response:
    """The steps of Flask's own dispatch, with the view awaited."""
    with app.request_context(environ):
        try:
            try:
                result = app.preprocess_request() or await _call_view(app)
            except Exception as error:
                result = app.handle_user_exception(error)
            return app.process_response(app.make_response(result))
        except Exception as error:
            return app.handle_exception(error)


async def _call_view(app: Flask) -> ResponseReturnValue:
    view = app.view_functions.get(request.endpoint or "")
    if view and iscoroutinefunction(view) and request.method != "OPTIONS":
        result: ResponseReturnValue = await view(**request.view_args or {})
        return result
    return await asyncio.to_thread(_call_blocking_view, app)


def _call_blocking_view(app: Flask) -> Response:
    response = app.make_response(app.dispatch_request())
    # A file is read here, where a slow disk holds up no stream.
    response.make_sequence()
    return response


async def _whole_body(receive: Receive) -> bytes | None:
    """None if the connection ends first."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += bytes(message["body"])
        if not message["more_body"]:
            return body
    return None


async def _send_response(response: Response, environ: Message, connection: Limited, send: Send) -> None:
    if not connection.takes_output():
        return
    headers = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in response.headers]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    if isinstance(response, EventStream) and environ["REQUEST_METHOD"] != "HEAD":
        connection.on_lost = response.close
        async for message in response.messages:
            if not connection.takes_output():
                return
            await send({"type": "http.response.body", "body": message, "more_body": True})
    await send({"type": "http.response.body", "body": b"".join(response.get_app_iter(environ))})


def _environ(scope: Message, body: bytes) -> dict[str, Any]:
    host, port = scope["server"]
    environ = header_variables(scope["headers"]) | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    # The chunks have been joined already.
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    return environ


def header_variables(headers: Headers) -> dict[str, Any]:
    """The headers as WSGI names them. One with an underscore is dropped, as it could pass for another."""
    variables: dict[str, str] = {}
    for name, raw in headers:
        if b"_" not in name:
            key, value = "HTTP_" + name.decode("latin-1").upper().replace("-", "_"), raw.decode("latin-1")
            separator = "; " if key == "HTTP_COOKIE" else ", "
            variables[key] = variables[key] + separator + value if key in variables else value
    return variables
