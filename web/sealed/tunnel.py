"""Takes the requests inside sealed messages to the app's ordinary routes, and their answers back."""

import asyncio
import io
import re
from collections.abc import Coroutine
from contextlib import closing
from contextvars import Context
from typing import Any
from urllib.parse import unquote_to_bytes

from flask import Flask

from web.asgi import respond
from web.identity import CALLER_KEY
from web.limits import MAX_UNANSWERED_REQUESTS
from web.sealed.session import Session

_REQUEST = re.compile(rb"(\d{1,9}) (GET|POST) (/api/[^ ?]*)\??([^ ]*) (.*)", re.DOTALL)
# The event loop holds only weak references to its tasks.
_tasks: set[asyncio.Task[None]] = set()


def start_task(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """It runs outside the request that starts it. Tasks begin in the order in which they are started."""
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def carry_out(app: Flask, session: Session, requests: list[bytes]) -> None:
    """A page that sends nonsense, or too much at once, is hung up on."""
    parsed = [found for request in requests if (found := _REQUEST.fullmatch(request))]
    session.unanswered += len(parsed)
    if len(parsed) < len(requests) or session.unanswered + len(session.held) > MAX_UNANSWERED_REQUESTS:
        session.held.clear()
        session.end()
        return
    for found in parsed:
        start_task(_answer(app, session, *found.groups()))


async def _answer(
    app: Flask, session: Session, number: bytes, method: bytes, path: bytes, query: bytes, body: bytes
) -> None:
    environ = session.environ | {
        CALLER_KEY: session.key,
        "REQUEST_METHOD": method.decode(),
        "PATH_INFO": unquote_to_bytes(path).decode("latin-1"),
        "QUERY_STRING": query.decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
    }
    with closing(await respond(app, environ)) as response:
        content = response.get_data() if response.is_json else b"null"
    session.unanswered -= 1
    session.answer(int(number), response.status_code, content, is_read=method == b"GET")
