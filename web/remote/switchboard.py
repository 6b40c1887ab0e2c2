"""Passes the signalling between the pages in the video call, and knows which phones are connected.

No picture or voice comes through the box. Everything here runs on the server's event loop.
"""

import time
from collections.abc import Callable
from typing import Annotated, TypedDict

from msgspec import Meta

from engine.rules.refusals import Forbidden, TooFast
from engine.table.queries.guests import SEALED
from engine.table.state.rates import Allowances, Rate
from web.exchange.handlers import Route, post
from web.exchange.identity import Caller
from web.exchange.reply import OK, Reply, json_reply
from web.exchange.request import Body, Request
from web.exchange.streams import Streams

MAX_SIGNAL_LENGTH = 3000
# Enough to call twenty others several times over.
SIGNALS = Rate("signals", burst=400, seconds=1 / 10)
SIGNALS_TO_ONE = Rate("signals to one", burst=40, seconds=1)
# A page calls in every ten seconds. A proxy can keep a stream open long after its page has gone.
SILENCE_SECONDS = 25
# A page stays in the call through a break of this length.
BREAK_SECONDS = 6

IceServers = Callable[[str], list[dict[str, str]]]
_Name = Annotated[str, Meta(min_length=1, max_length=32)]


class CallBody(Body, frozen=True):
    # It is new each time that the page is loaded. A browser without WebRTC has none, so nobody calls it.
    page: _Name | None
    # Takes the place of another tab of this browser.
    take_over: bool = False
    # The ends that this page has long failed to connect to.
    unreachable: Annotated[frozenset[_Name], Meta(max_length=64)] = frozenset()


class Signal(Body, frozen=True):
    to: _Name
    data: Annotated[str, Meta(max_length=MAX_SIGNAL_LENGTH)]


class SignalsBody(Body, frozen=True):
    signals: Annotated[list[Signal], Meta(max_length=64)]


class CallAnswer(TypedDict):
    pages: dict[str, str]
    ice_servers: list[dict[str, str]]


SignalMessage = TypedDict("SignalMessage", {"from": str, "data": str})


class Switchboard:
    def __init__(self, streams: Streams, ice_servers: IceServers) -> None:
        self._streams, self._ice_servers = streams, ice_servers
        self._allowances: Allowances = {}
        # By key: the page that is in the call and when it was last connected, and the phone's last request.
        self._pages: dict[str, tuple[str, float]] = {}
        self._last_request: dict[str, float] = {}
        self._announced: dict[str, str] = {}
        # By key, of the page that is in the call.
        self._unreachable: dict[str, frozenset[str]] = {}

    def routes(self) -> list[Route]:
        return [post("/api/call", self.call), post("/api/signal", self.signal)]

    async def call(self, request: Request) -> Reply:
        body, key, name = request.read_body(CallBody), request.caller.key, self._name_of(request.caller)
        if body.page and (body.take_over or key not in self._pages):
            self._pages[key] = body.page, time.monotonic()
        if key in self._pages and self._pages[key][0] == body.page:
            self._unreachable[key] = body.unreachable
        self._announce_changes()
        return json_reply(CallAnswer(pages=self._announced, ice_servers=self._ice_servers(name)))

    async def signal(self, request: Request) -> Reply:
        """A signal for a page that is not there is dropped. Its sender calls again when that page comes."""
        signals, now = request.read_body(SignalsBody).signals, time.monotonic()
        sender = self._name_of(request.caller)
        keys = {name: key for key, name in self._callers().items() if name != sender}
        if any(signal.to not in keys for signal in signals):
            raise Forbidden("online.refuse.not_in_call")
        for signal in signals:
            rates = ((SIGNALS, sender), (SIGNALS_TO_ONE, f"{sender} {signal.to}"))
            if not all(rate.spend(self._allowances, who, now) for rate, who in rates):
                raise TooFast("online.refuse.signals_too_fast")
        for signal in signals:
            message: SignalMessage = {"from": sender, "data": signal.data}
            self._streams.push(keys[signal.to], "signal", message, at_once=True)
        return OK

    def note_request(self, caller: Caller) -> None:
        if caller.key in self._callers():
            self._last_request[caller.key] = time.monotonic()

    def check_connections(self) -> frozenset[str]:
        """The keys that are connected. A page needs a stream and a recent request, and a script either."""
        now, listening = time.monotonic(), {stream.key for stream in self._streams.still_open()}
        self._last_request = {key: at for key, at in self._last_request.items() if now - at < SILENCE_SECONDS}
        connected = frozenset(
            key
            for key in self._callers()
            if (all if key.startswith(SEALED) else any)((key in listening, key in self._last_request))
        )
        self._pages = {
            key: (page, now if key in connected else seen)
            for key, (page, seen) in self._pages.items()
            if key in connected or now - seen < BREAK_SECONDS
        }
        self._unreachable = {key: ends for key, ends in self._unreachable.items() if key in self._pages}
        self._announce_changes()
        return connected

    def pairs_apart(self) -> frozenset[tuple[str, str]]:
        """It takes the word of both ends, so that no page can get another blamed."""
        said = {name: self._unreachable.get(key, ()) for key, name in self._callers().items()}
        return frozenset((a, b) for a in said for b in said[a] if a < b and a in said.get(b, ()))

    def _announce_changes(self) -> None:
        callers = self._callers()
        pages = {callers[key]: page for key, (page, _) in self._pages.items() if key in callers}
        if pages != self._announced:
            self._announced = pages
            for key in callers:
                self._streams.push(key, "pages", pages, at_once=True)

    def _callers(self) -> dict[str, str]:
        return self._streams.snapshot.outside.callers

    def _name_of(self, caller: Caller) -> str:
        if name := self._callers().get(caller.key):
            return name
        raise Forbidden("online.refuse.not_in_call")
