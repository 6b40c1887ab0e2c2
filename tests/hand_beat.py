"""Stands in for the clock of the beat, in a server that runs in this process."""

import asyncio
import threading

from web.sealed import beat


class HandBeat:
    """Make it before the first page connects."""

    def __init__(self, monkeypatch):
        self._steps = threading.Semaphore(0)
        monkeypatch.setattr(beat, "sleep", self._sleep)

    def once(self):
        # One step sends the held requests to the table, and the other sends the frames.
        self._steps.release(2)

    async def _sleep(self, seconds):
        await asyncio.sleep(0.005)
        while not self._steps.acquire(blocking=False):
            await asyncio.sleep(0.005)
