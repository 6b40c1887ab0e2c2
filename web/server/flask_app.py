"""The Flask app behind a door, with a route for each handler, and the threads that serve it."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Blueprint, Flask, Response

from engine.runtime.loop import Loop
from web.exchange.asking import Asker
from web.exchange.errors import error_reply
from web.exchange.handlers import Handlers, Route
from web.exchange.in_flask import SCOPE_KEY, AnswerLater, Visit, answer_later, current_request, response_of
from web.exchange.reply import HEADERS, Reply
from web.exchange.request import Request
from web.server.asgi import Receive, Scope, Send

_THREADS = 3


def create_app(loop: Loop, handlers: Handlers, blueprints: Iterable[Blueprint]) -> Flask:
    app = Flask("web", static_folder=None)
    for route in handlers.without_streams():
        app.add_url_rule(route.rule, f"{route.method} {route.rule}", _view(route), methods=[route.method])
    for blueprint in blueprints:
        app.register_blueprint(blueprint)

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        return response_of(error_reply(error, current_request().caller.wording(loop.outcome.snapshot)))

    @app.after_request
    def add_headers(response: Response) -> Response:
        present = {name.lower() for name, _ in response.headers}
        response.headers.extend([header for header in HEADERS.items() if header[0].lower() not in present])
        return response

    return app


def _view(route: Route) -> Callable[..., Response]:
    def view(**arguments: str) -> Response:
        reply = route.handler(current_request(), **arguments)
        return response_of(reply) if isinstance(reply, Reply) else answer_later(reply)

    return view


class Workers:
    """The threads that run Flask behind every door, and whatever else the event loop must not block on."""

    def __init__(self, event_loop: asyncio.AbstractEventLoop, asker: Asker) -> None:
        self._asker = asker
        # With no bound on its queue, a phone that reads slowly holds no thread.
        self._bridge: Any = WSGIMiddleware(_app_of_the_visit, workers=_THREADS, send_queue_size=0)
        event_loop.set_default_executor(self._bridge.executor)

    def start(self) -> None:
        """All are started now, so that the box has the same threads however busy it gets."""
        all_started = threading.Barrier(_THREADS)
        for _ in range(_THREADS):
            self._bridge.executor.submit(all_started.wait)

    async def serve(
        self, app: Flask, request: Request, scope: Scope, receive: Receive, send: Send
    ) -> Reply | None:
        """Sends Flask's response, or else returns the reply that its view left for later."""
        try:
            with self._asker.expecting() if request.method == "POST" else nullcontext():
                await self._bridge(scope | {SCOPE_KEY: Visit(app, request)}, receive, send)
        except AnswerLater as later:
            replying = later.replying
        else:
            return None
        return await replying


def _app_of_the_visit(environ: Any, start_response: Any) -> Any:
    return environ["asgi.scope"][SCOPE_KEY].app(environ, start_response)
