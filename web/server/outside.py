"""The outside door's own listener on loopback. It shares the server's event loop, and nothing else."""

import asyncio
from collections.abc import Callable

from engine.runtime.loop import Loop
from engine.table.state.commands import Connected
from engine.views.models.speaker import Broadcast
from engine.views.outcome import Outcome
from engine.views.snapshot import Snapshot
from web.exchange.guards import Guard
from web.exchange.handlers import Handlers
from web.exchange.streams import Streams
from web.exchange.tasks import start_task
from web.remote.gate import Gate
from web.remote.polling import Polling
from web.remote.routes import remote_pages, remote_routes
from web.remote.sound import Sound
from web.remote.switchboard import IceServers, Switchboard
from web.routes.api import Api
from web.sealed.routes import SealedRoutes
from web.sealed.tunnel import Tunnel
from web.server.connections import Listener, listen
from web.server.door import Door
from web.server.running import Served, Server

_CHECK_SECONDS = 0.5


class OutsideListener:
    """Its methods are for other threads than the server's. Nothing is built until it is opened."""

    def __init__(self, server: Server, loop: Loop, ice_servers: IceServers) -> None:
        self._server, self._loop, self._ice_servers = server, loop, ice_servers
        self._open: _Opened | None = None
        loop.listeners.append(self._publish)

    def open(self, port: int) -> int:
        listener = listen("127.0.0.1", port)
        self._open = opened = _Opened(listener, self._server, self._loop, self._ice_servers)
        self._soon(lambda: start_task(opened.serve()))
        return int(listener.getsockname()[1])

    def shut(self) -> None:
        if opened := self._open:
            self._open = None
            self._soon(opened.shut)

    def broadcast(self, sound: Broadcast) -> None:
        if opened := self._open:
            self._soon(lambda: opened.sound.broadcast(sound))

    def _publish(self, outcome: Outcome) -> None:
        if opened := self._open:
            self._soon(lambda: opened.publish(outcome.snapshot))

    def _soon(self, work: Callable[[], object]) -> None:
        self._server.event_loop.call_soon_threadsafe(work)


class _Opened:
    """`/box`, `/card` and all that has to do with the Wi-Fi are not behind this door."""

    def __init__(self, listener: Listener, server: Server, loop: Loop, ice_servers: IceServers) -> None:
        self._loop, asker = loop, server.asker
        self._streams = streams = Streams(loop.outcome.snapshot)
        self._switchboard, self.sound = Switchboard(streams, ice_servers), Sound(streams)
        guard = Guard(loop, self._switchboard.note_request)
        api = Api(loop, asker, streams).routes(with_wifi=False)
        api += [*remote_routes(loop, asker), *self._switchboard.routes()]
        sealed = SealedRoutes(Tunnel(loop, guard, Handlers(api)), asker, streams).routes()
        handlers = Handlers(Polling().added_to([*api, *sealed]))
        blueprints = remote_pages(loop), self.sound.blueprint()
        self._served = Served(listener, Door(loop, server.workers, Gate(loop), guard, handlers, blueprints))

    async def serve(self) -> None:
        watching = start_task(self._watch_connections())
        await self._served.run()
        watching.cancel()
        self._loop.post(Connected(frozenset()))

    def shut(self) -> None:
        self._streams.close()
        self._served.stop()

    def publish(self, snapshot: Snapshot) -> None:
        """A stream that may have lost its right to be open is ended, so that the gate sees it again."""
        before, now = self._streams.snapshot.outside, snapshot.outside
        self._streams.publish(snapshot)
        for stream in self._streams.still_open():
            if stream.key not in now.callers and (before.token != now.token or stream.key in before.callers):
                # It first gets the view that says what has happened.
                stream.end()

    async def _watch_connections(self) -> None:
        reported = Connected(frozenset())
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            connected = Connected(self._switchboard.check_connections(), self._switchboard.pairs_apart())
            if connected != reported:
                reported = connected
                self._loop.post(connected)
