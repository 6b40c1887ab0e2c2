"""Lets a coroutine wait for the table's answer to a command, without holding a thread."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from engine.rules.refusals import Refusal
from engine.runtime.loop import MAX_BATCH, Loop
from engine.table.commands import Command

PATIENCE_SECONDS = 10
_Waiting = list[tuple[Command, "asyncio.Future[object]"]]
T = TypeVar("T")


class Asker:
    """Commands that arrive together go to the table together, so that twenty votes cost one commit."""

    def __init__(self, loop: Loop, event_loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._event_loop = loop, event_loop
        self._gathered: _Waiting = []
        self._unanswered: set[asyncio.Future[object]] = set()
        self._is_closed = False

    def wait_for(self, asking: Awaitable[T]) -> T:
        """For one of Flask's threads: runs a coroutine on the event loop, where it can ask."""

        async def awaited() -> T:
            return await asking

        return asyncio.run_coroutine_threadsafe(awaited(), self._event_loop).result()

    def close(self) -> None:
        """The table has stopped, so nobody is left waiting for it."""
        self._is_closed = True
        for answer in self._unanswered:
            if not answer.done():
                answer.set_result(Refusal("table.refuse.busy"))

    async def ask(self, command: Command) -> object:
        """Returns once the command is saved and shown. Raises its Refusal."""
        if self._is_closed:
            raise Refusal("table.refuse.busy")
        answer: asyncio.Future[object] = self._event_loop.create_future()
        if not self._gathered:
            self._event_loop.call_soon(self._submit_when_quiet, 0)
        self._gathered.append((command, answer))
        self._unanswered.add(answer)
        try:
            result = await answer
        finally:
            self._unanswered.discard(answer)
        if isinstance(result, Refusal):
            raise result
        return result

    def _submit_when_quiet(self, known: int) -> None:
        """Waits for a turn of the event loop that brings no new command. A lone one is hardly delayed."""
        event_loop = self._event_loop
        if known < len(self._gathered) < MAX_BATCH:
            # A timer, unlike `call_soon`, runs after the requests that were read in this turn.
            event_loop.call_later(0, self._submit_when_quiet, len(self._gathered))
            return
        batch, self._gathered = self._gathered, []
        results = self._loop.submit([command for command, _ in batch])
        # Cancelling fails once the table has begun on them, and then its own answer is waited for.
        patience = event_loop.call_later(PATIENCE_SECONDS, results.cancel)

        def hand_out() -> None:
            patience.cancel()
            for place, (_, answer) in enumerate(batch):
                if not answer.done():
                    answer.set_result(
                        Refusal("table.refuse.busy") if results.cancelled() else results.result()[place]
                    )

        results.add_done_callback(lambda _: event_loop.call_soon_threadsafe(hand_out))
