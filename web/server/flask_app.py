"""The Flask app behind a door, with a route for each handler, and the threads that serve it."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Blueprint, Flask, Response

from engine.runtime.loop import Loop
from web.exchange.asking import Asker
from web.exchange.errors import error_reply
from web.exchange.handlers import Handlers, Route
from web.exchange.in_flask import SCOPE_KEY, current_request, response_of
from web.exchange.reply import HEADERS, Reply
from web.exchange.request import Request
from web.server.asgi import Receive, Scope, Send

# A POST keeps its thread until the table has saved it. Reads have their own, so a slow disk holds none up.
_READERS, _WRITERS = 2, 5


def create_app(loop: Loop, asker: Asker, handlers: Handlers, blueprints: Iterable[Blueprint]) -> Flask:
    app = Flask("web", static_folder=None)
    for route in handlers.without_streams():
        app.add_url_rule(
            route.rule, f"{route.method} {route.rule}", _view(route, asker), methods=[route.method]
        )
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


def _view(route: Route, asker: Asker) -> Callable[..., Response]:
    def view(**arguments: str) -> Response:
        reply = route.handler(current_request(), **arguments)
        return response_of(reply if isinstance(reply, Reply) else asker.wait_for(reply))

    return view


class Workers:
    def __init__(self, app: Any) -> None:
        # With no bound on its queue, a phone that reads slowly holds no thread.
        self._pools = self._readers, self._writers = [
            WSGIMiddleware(app, workers=count, send_queue_size=0) for count in (_READERS, _WRITERS)
        ]
        start_threads(self._readers.executor, _READERS)
        start_threads(self._writers.executor, _WRITERS)

    async def serve(self, request: Request, scope: Scope, receive: Receive, send: Send) -> None:
        pool: Any = self._writers if request.method == "POST" else self._readers
        await pool(scope | {SCOPE_KEY: request}, receive, send)

    async def stop(self) -> None:
        """A thread that is at work needs the event loop to finish."""
        for pool in self._pools:
            await asyncio.to_thread(pool.executor.shutdown, cancel_futures=True)


def start_threads(pool: ThreadPoolExecutor, count: int) -> None:
    """All are started at once, so that the box has the same threads however busy it gets."""
    all_started = threading.Barrier(count)
    for _ in range(count):
        pool.submit(all_started.wait)
