"""On each beat the held requests go to the table together, and a fixed time later every frame leaves."""

import asyncio
import time
from asyncio import sleep

from engine.table.state import commands
from web.exchange.asking import Asker
from web.exchange.streams import Streams
from web.exchange.tasks import start_task
from web.sealed.session import Session
from web.sealed.tunnel import Tunnel

BEAT_SECONDS = 0.25
# The table has this long to save. The frames leave then and no sooner, so they don't show how long it took.
_SAVING_SECONDS = 0.1


class Beat:
    def __init__(self, tunnel: Tunnel, asker: Asker, streams: Streams) -> None:
        self._tunnel, self._asker, self._streams = tunnel, asker, streams
        self._running: asyncio.Task[None] | None = None
        self._telling: asyncio.Task[None] | None = None
        # A set that keeps its order.
        self._holding: dict[Session, None] = {}

    def hold(self, session: Session) -> None:
        """Its held requests go on the next beat, even if its page has closed by then."""
        self._holding[session] = None
        self.keep_going()

    def release(self, key: str) -> None:
        """What a phone's closed page sent goes ahead of its new page, which may cover the seat."""
        for session in self._holding:
            if session.key == key and session.is_leaving:
                self._tunnel.carry_out(session, session.take_held())

    def keep_going(self) -> None:
        if not self._running or self._running.done():
            self._running = start_task(self._run())

    async def _run(self) -> None:
        while self._holding or self._sessions() or self._streams.snapshot.saved_on_the_beat:
            now = time.monotonic()
            due = now - now % BEAT_SECONDS + BEAT_SECONDS
            await sleep(due - now)
            self._gather()
            await sleep(due + _SAVING_SECONDS - time.monotonic())
            now = time.monotonic()
            for session in self._sessions():
                session.beat(now)

    def _gather(self) -> None:
        snapshot, sessions = self._streams.snapshot, self._sessions()
        holding, self._holding = self._holding, {}
        for session in holding:
            self._tunnel.carry_out(session, session.take_held())
        # A disk that has stalled is not given a queue of beats to catch up on.
        if self._telling and not self._telling.done():
            return
        # A phone counts as present for having its page open, whatever its player does.
        news: list[commands.Command] = [commands.Seen(s.key) for s in sessions if s.key in snapshot.unheard]
        if snapshot.saved_on_the_beat:
            news.append(commands.Beat())
        self._telling = start_task(self._tell(news)) if news else None

    async def _tell(self, news: list[commands.Command]) -> None:
        await asyncio.gather(*map(self._asker.ask, news), return_exceptions=True)

    def _sessions(self) -> list[Session]:
        return [stream for stream in self._streams.still_open() if isinstance(stream, Session)]
