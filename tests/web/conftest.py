import asyncio
import threading

import pytest
from werkzeug.test import Client

from engine.runtime.loop import Loop
from engine.runtime.moderator import Moderator
from engine.table.commands import Press
from engine.table.table import BoxSettings, Table
from tests.engine.playing import NAMES
from tests.engine.tabletop import NoStore
from web.app import create_app
from web.asgi import respond
from web.front_panel import Hardware
from web.server import Server, listen
from web.streams import Streams


class Site:
    """The app and its loop, with no socket."""

    def __init__(self):
        self.loop = Loop(Moderator(Table(None, BoxSettings(narrated=False)), NoStore()))
        self.hardware = Hardware(lambda: b"png", lambda button, held: self.loop.post(Press(button, held)))
        self.app = create_app(self.loop, Streams(self.loop.outcome.snapshot), self.hardware)
        self.runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)

    def phone(self):
        return Client(self._wsgi)

    def _wsgi(self, environ, start_response):
        environ.setdefault("REMOTE_ADDR", "127.0.0.1")
        return self.runner.run(respond(self.app, environ))(environ, start_response)

    def seat(self, count):
        phones = [self.phone() for _ in range(count)]
        for phone, name in zip(phones, NAMES, strict=False):
            assert phone.post("/api/join", json={"name": name}).status_code == 200
        return phones

    def deal(self, count=5):
        phones = self.seat(count)
        assert phones[0].post("/api/menu", json={"item": "deal"}).status_code == 200
        return phones


@pytest.fixture
def site():
    site = Site()
    thread = threading.Thread(target=site.loop.run)
    thread.start()
    yield site
    site.loop.stop()
    thread.join()
    site.runner.close()


@pytest.fixture
def served(site):
    """The same site on a real server, in this process. It is a box as far as `running.Phone` needs."""
    listener = listen("127.0.0.1", 0)
    site.host, site.port = listener.getsockname()
    server = site.server = Server(listener, site.loop, site.hardware)
    server.start()
    yield site
    server.stop()
