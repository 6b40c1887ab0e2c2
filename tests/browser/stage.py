"""The real app and pages, served from a table whose clock only the test moves."""

import io
import itertools
import json
import threading
from concurrent.futures import Future

from msgspec.structs import replace

from device.oled.draw import draw
from device.oled.timing import Timestamps
from engine.table.match.clock import GRACE_SECONDS
from engine.table.state import commands
from engine.table.state.countdown import Countdown
from engine.table.state.link import Link
from engine.wording.catalogue import in_tone
from engine.wording.tags import Tone
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop
from tests.sealing import sealed_key
from web.routes.front_panel import Hardware
from web.server.connections import listen
from web.server.running import Server

AWKWARD_NAMES = [
    "Bartholomew-Maximus", "李明", "Max 🐺", "<b>Al</b>", "Zoë", "O'Neil", "WWWWWWWWWWWWWWWWWWWW",
    "山田太郎左衛門", "Mary Anne Fitzgerald", "Mary Anne Fitzgibbon", "🦊🦊🦊", "محمد", *NAMES[:8],
]  # fmt: skip
LINK = Link("http://192.168.1.23:8420/")


class Party(Tabletop):
    """A tabletop whose guests are the keys of real pages."""

    def __init__(self, names=(), game="werewolf", *, folder=None, seed="seed", **settings):
        self.lock, self.on_outcome = threading.RLock(), lambda: None
        super().__init__(folder=folder, seed=seed)
        self.cookies = {sealed_key(f"cookie-{number}"): f"cookie-{number}" for number in range(len(names))}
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

    def put_in_language(self, key, language):
        """As if the phone had always had it."""
        phones = self.moderator.table.party.phones
        with self.lock:
            phones[key] = replace(phones[key], language=language)
        self.look(key)

    def name(self, guest):
        return self.view(guest)["you"]["name"]

    def reply(self, guest, kind, choice=None, text=None):
        self.do(commands.Act(guest, self.prompt(guest, kind)["id"], choice, text))

    def run_out_the_clock(self):
        # The view rounds the time left, so a clock that shows 0 may still have a moment to run.
        self.wait(max(0.1, self.table["seconds_left"]) + (0 if self.table["beat"] else GRACE_SECONDS))

    def until_asked(self, guest, kind):
        self.wait_until(lambda: self.prompt(guest, kind))
        return self


def party_that_deals(card, seat, game, like=None, **settings):
    """Seven guests. The one at this index holds this card, and the same seats are awaited as in `like`."""
    parties = (Party(NAMES[:7], game, seed=str(seed), **settings).deal() for seed in itertools.count())
    awaited = like and like.moderator.table.phase.awaited
    alike = (party for party in parties if not like or party.moderator.table.phase.awaited == awaited)
    return next(party for party in alike if party.guests[seat] in party.holders(card))


class Stage:
    """Stands in for the loop's thread. `show` puts another party on."""

    def __init__(self):
        self.listeners, self._shown = [], 0
        self.show(Party())
        listener = listen("127.0.0.1", 0)
        self.host, self.port = listener.getsockname()
        self.server = Server(listener, self, Hardware(self.screen_png, lambda button, held: None))
        self.server.start()

    def show(self, party):
        self.party, party.on_outcome = party, self._publish
        self._shown += 1
        self._publish()
        return party

    def show_view(self, guest, view):
        """Gives one guest a view that no table made."""
        own = {field: value for field, value in view.items() if field != "table"}
        table = {field: value for field, value in view["table"].items() if field != "seconds_left"}
        self._shown += 1
        self._publish(
            own={guest: json.dumps(own).encode()},
            tables={in_tone("en", Tone.SPOOKY): json.dumps(table).encode()},
        )

    @property
    def history(self):
        return self.party.moderator.history

    def submit(self, batch):
        results = Future()
        results.set_result([self.party.attempt(command) for command in batch])
        return results

    def screen_png(self):
        png = io.BytesIO()
        draw(self.party.panel, "", Timestamps(self.party.now)).image.save(png, "PNG")
        return png.getvalue()

    def _publish(self, **changes):
        outcome = self.party.moderator.outcome
        snapshot = replace(
            outcome.snapshot,
            clock=outcome.snapshot.clock and Countdown(outcome.snapshot.clock.left(self.party.now)),
            moment=f"{self._shown:04} {outcome.snapshot.moment}",
            # The beat runs on the real clock, so it is kept from a table that is on the test's.
            saved_on_the_beat=False,
            **changes,
        )
        self.outcome = replace(outcome, snapshot=snapshot)
        for listener in self.listeners:
            listener(self.outcome)
