"""The outside door's own listener on loopback. It shares the server's event loop, and nothing else."""

import asyncio
import socket
from collections.abc import Callable

from engine.runtime.loop import Loop
from engine.table.commands import Connected
from engine.views.models.speaker import Broadcast
from engine.views.outcome import Outcome
from engine.views.snapshot import Snapshot
from web.asgi import FlaskOnAsgi
from web.limits import Limited
from web.remote.app import create_outside_app
from web.remote.gate import Gate
from web.remote.sound import Sound
from web.remote.switchboard import IceServers, Switchboard
from web.sealed.tunnel import start_task
from web.server import Server, listen
from web.streams import Streams

_CHECK_SECONDS = 0.5


class OutsideListener:
    """Its methods are for other threads than the server's. Nothing is built until it is opened."""

    def __init__(self, server: Server, loop: Loop, ice_servers: IceServers) -> None:
        self._server, self._loop, self._ice_servers = server, loop, ice_servers
        self._open: _Opened | None = None
        loop.listeners.append(self._publish)

    def open(self, port: int) -> int:
        listener = listen("127.0.0.1", port)
        self._open = opened = _Opened(self._server, self._loop, self._ice_servers)
        self._soon(lambda: start_task(opened.serve(listener)))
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
    def __init__(self, server: Server, loop: Loop, ice_servers: IceServers) -> None:
        self._loop = loop
        self._streams = Streams(loop.outcome.snapshot)
        self._connections: set[Limited] = set()
        self._switchboard, self.sound = Switchboard(self._streams, ice_servers), Sound(self._streams)
        routes = self._switchboard.blueprint(), self.sound.blueprint()
        app = FlaskOnAsgi(create_outside_app(loop, self._streams, server.asker, *routes))
        self._uvicorn = server.uvicorn_for(Gate(app, loop), self._connections)

    async def serve(self, listener: socket.socket) -> None:
        watching = start_task(self._watch_connections())
        await self._uvicorn.serve([listener])
        watching.cancel()
        self._loop.post(Connected(frozenset()))

    def shut(self) -> None:
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self._streams.close()
        for connection in list(self._connections):
            connection.hang_up()

    def publish(self, snapshot: Snapshot) -> None:
        """A stream that may have lost its right to be open is ended, so that the gate sees it again."""
        before, now = self._streams.snapshot.outside, snapshot.outside
        self._streams.publish(snapshot)
        for stream in self._streams.still_open():
            if stream.key not in now.callers and (before.token != now.token or stream.key in before.callers):
                # It first gets the view that says what has happened.
                stream.end()

    async def _watch_connections(self) -> None:
        reported: frozenset[str] = frozenset()
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            if (connected := self._switchboard.check_connections()) != reported:
                reported = connected
                self._loop.post(Connected(connected))
