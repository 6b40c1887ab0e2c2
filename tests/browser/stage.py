"""The real app and pages, served from a table whose clock only the test moves."""

import io
import itertools
import threading
from concurrent.futures import Future

from msgspec.structs import replace

from device.oled.draw import draw
from device.oled.timing import Timestamps
from engine.table import commands
from engine.table.countdown import Countdown
from engine.table.link import Link
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop
from web.front_panel import Hardware
from web.identity import key_of
from web.server import Server, listen

AWKWARD_NAMES = [
    "Bartholomew-Maximus", "李明", "Max 🐺", "<b>Al</b>", "Zoë", "O'Neil", "WWWWWWWWWWWWWWWWWWWW",
    "山田太郎左衛門", "Mary Anne Fitzgerald", "Mary Anne Fitzgibbon", "🦊🦊🦊", "محمد", *NAMES[:8],
]  # fmt: skip
LINK = Link("http://192.168.1.23:8420/")


class Party(Tabletop):
    """A tabletop whose guests are the keys of real cookies."""

    def __init__(self, names=(), game="werewolf", *, folder=None, seed="seed", **settings):
        self.lock, self.on_outcome = threading.RLock(), lambda: None
        super().__init__(folder=folder, seed=seed)
        self.cookies = {key_of(f"cookie-{number}"): f"cookie-{number}" for number in range(len(names))}
        self.guests = list(self.cookies)
        self.do(commands.LinkChanged(LINK))
        for name, key in zip(names, self.guests, strict=True):
            self.join(name, key)
        if names:
            self.do(commands.Setup(self.guests[0], game, settings))

    def attempt(self, command):
        with self.lock:
            result = super().attempt(command)
            self.on_outcome()
            return result

    def name(self, guest):
        return self.view(guest)["you"]["name"]

    def reply(self, guest, kind, choice=None, text=None):
        self.do(commands.Act(guest, self.prompt(guest, kind)["id"], choice, text))

    def until_asked(self, guest, kind):
        self.wait_until(lambda: self.prompt(guest, kind))
        return self


def party_that_deals(card, seat, game, **settings):
    """Seven guests, of whom the one at this index holds this card."""
    parties = (Party(NAMES[:7], game, seed=str(seed), **settings).deal() for seed in itertools.count())
    return next(party for party in parties if party.guests[seat] in party.holders(card))


class Stage:
    """Stands in for the loop's thread. `show` puts another party on."""

    def __init__(self):
        self.listeners = []
        self.show(Party())
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self.server = Server(listener, self, Hardware(self.screen_png, lambda button, held: None))
        self.server.start()

    def show(self, party):
        self.party, party.on_outcome = party, self._publish
        self._publish()
        return party

    def submit(self, batch):
        results = Future()
        results.set_result([self.party.attempt(command) for command in batch])
        return results

    def screen_png(self):
        png = io.BytesIO()
        draw(self.party.panel, "", Timestamps(self.party.now)).image.save(png, "PNG")
        return png.getvalue()

    def _publish(self):
        outcome = self.party.moderator.outcome
        if clock := outcome.snapshot.clock:
            standing = Countdown(clock.left(self.party.now))
            outcome = replace(outcome, snapshot=replace(outcome.snapshot, clock=standing))
        self.outcome = outcome
        for listener in self.listeners:
            listener(outcome)
