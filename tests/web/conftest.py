import threading

import pytest

from engine.runtime.loop import Loop
from engine.runtime.moderator import Moderator
from engine.table.commands import Press
from engine.table.table import BoxSettings, Table
from tests.engine.playing import NAMES
from tests.engine.tabletop import NoStore
from web.app import create_app
from web.front_panel import Hardware
from web.streams import Streams


class Site:
    """The app and its loop, with no socket."""

    def __init__(self):
        self.loop = Loop(Moderator(Table(None, BoxSettings(narrated=False)), NoStore()))
        self.streams = Streams(self.loop.outcome.snapshot)
        self.loop.listeners.append(self.streams.publish)
        hardware = Hardware(lambda: b"png", lambda button, held: self.loop.post(Press(button, held)))
        self.app = create_app(self.loop, self.streams, hardware)

    def phone(self):
        return self.app.test_client()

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
